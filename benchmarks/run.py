"""Runs every benchmark. Each can also be run by itself."""

import os
import platform

import builds
import decks
import growth
import previews
import simulator

if __name__ == "__main__":
    print(f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}")
    builds.main()
    decks.main()
    growth.main()
    previews.main()
    simulator.main()
