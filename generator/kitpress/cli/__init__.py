"""The command line. Nothing else in kitpress prints or exits."""

from kitpress.cli.commands import main

__all__ = ["main"]
