"""The playtest report: its parts are described once, then set as pages or as a web page."""

from kitpress.layout.report.paper import report_pages
from kitpress.layout.report.playtest import Playtest
from kitpress.layout.report.sections import report_parts
from kitpress.layout.report.web import report_html

__all__ = ["Playtest", "report_html", "report_pages", "report_parts"]
