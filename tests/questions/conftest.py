import pytest

from kitpress.diagnostics import Report
from kitpress.quiz.read_options import ReadOptions
from kitpress.quiz.readers.files import read_question_files


class Read:
    """What became of one file."""

    def __init__(self, *paths):
        report = Report()
        self.reading = read_question_files(paths, ReadOptions(), report)
        self.questions = self.reading.questions
        self.cards = [(q.text, list(q.options), list(q.answers)) for q in self.questions]
        self.errors = [(one.code, one.span.line) for one in report.errors]
        self.warnings = [(one.code, one.span.line) for one in report if one.severity == "warning"]


@pytest.fixture
def read(tmp_path):
    """Reads texts from files whose names say nothing of their format."""

    def read(*texts):
        paths = [tmp_path / f"quiz{number}.txt" for number in range(len(texts))]
        for path, text in zip(paths, texts, strict=True):
            path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return Read(*paths)

    return read
