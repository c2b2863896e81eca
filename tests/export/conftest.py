import pytest

from kitpress.frame import Frame
from kitpress.text import FontLibrary, Run, TextStyle, Typesetter


@pytest.fixture(scope="session")
def card():
    """Makes a frame that holds some text."""
    packaged = FontLibrary(system=False)

    def card(text, language="en", fonts=packaged, size=14, **style):
        paragraph = Typesetter(fonts, language).shape([Run(text)], TextStyle(**style))
        assert paragraph.missing == ""
        return Frame(100, 30, tuple(paragraph.wrap(90, size).draw(5, 5, "#000000")))

    return card
