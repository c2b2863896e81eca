"""Runs in the sandbox: starts the studio twice, fetches some addresses, and presses Ctrl-C."""

import json
import os
import re
import signal
import subprocess
import sys
from urllib.request import urlopen

paths, command = json.loads(sys.argv[1]), sys.argv[2:]
# A job that a shell puts in the background ignores Ctrl-C, and would pass that on.
signal.signal(signal.SIGINT, signal.default_int_handler)
studio = subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8", process_group=0)
said = ""
for line in studio.stdout or ():
    said += line
    if address := re.search(r"http://127\.0\.0\.1:\d+", line):
        break
else:
    sys.exit(f"The studio did not start: {said}")
bodies = {}
try:
    again = subprocess.check_output(command, encoding="utf-8", timeout=120)
    for path in paths:
        with urlopen(address[0] + path, timeout=120) as answer:
            bodies[path] = answer.read()[:1000].hex()
finally:
    os.killpg(studio.pid, signal.SIGINT)
studio.wait(timeout=30)
json.dump({"said": said, "said_again": again, "address": address[0], "bodies": bodies}, sys.stdout)
