"""The three things that kitpress can be installed from, made from the checkout as it stands."""

import sys
from pathlib import Path

import pytest

pytest.register_assert_rewrite("bundles", "sandbox")

from sandbox import CHECKOUT, run  # noqa: E402

# What gathers in a checkout that is used. None of it may be shipped.
_STRAYS = (
    "my-questions.xlsx",
    "decks/class-5/questions.yaml",
    "dist/kitpress-linux/start.sh",
    "output/runami/en/kit.pdf",
    "content/runami/output/runami/en/kit.pdf",
    "content/runami/.DS_Store",
    "content/runami/art/Thumbs.db",
    "content/runami/.kit.yaml.123.kitpress-new",
    "content/runami/locales/id.mo",
    "content/runami/~$questions.xlsx",
    "templates/cards/quiz.yaml~",
    "generator/kitpress/__pycache__/bundled.cpython-311.pyc",
)


@pytest.fixture(scope="session")
def repository(tmp_path_factory: pytest.TempPathFactory) -> Path:
    """A git repository of its own, which has the uncommitted changes too."""
    folder = tmp_path_factory.mktemp("repository")
    git = ("git", "-C", folder, "-c", "user.name=check", "-c", "user.email=check@example.invalid")
    run(*git, "init")
    run(*git, "--work-tree", CHECKOUT, "add", "--all")
    run(*git, "commit", "--no-gpg-sign", "--no-verify", "--message", "The checkout as it stands")
    run(*git, "checkout", "--", ".")
    for stray in _STRAYS:
        (folder / stray).parent.mkdir(parents=True, exist_ok=True)
        (folder / stray).write_bytes(b"stray")
    return folder


@pytest.fixture(scope="session")
def built(repository: Path, tmp_path_factory: pytest.TempPathFactory) -> Path:
    folder = tmp_path_factory.mktemp("built")
    run(sys.executable, "-m", "build", "--sdist", "--wheel", "--outdir", folder, repository)
    return folder


@pytest.fixture(scope="session")
def wheel(built: Path) -> Path:
    return next(built.glob("*.whl"))


@pytest.fixture(scope="session")
def sdist(built: Path) -> Path:
    return next(built.glob("*.tar.gz"))
