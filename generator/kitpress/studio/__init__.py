"""The studio: the command line's jobs as a local web page."""

from kitpress.studio.app import create_app, make_server

__all__ = ["create_app", "make_server"]
