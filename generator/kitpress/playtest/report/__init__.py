"""The playtest report: its parts are described once, then set as pages or as a web page."""

from kitpress.playtest.report.paper import report_pages
from kitpress.playtest.report.playtest import Playtest
from kitpress.playtest.report.sections import report_parts
from kitpress.playtest.report.web import report_html

__all__ = ["Playtest", "report_html", "report_pages", "report_parts"]
