import pytest

from tools.headless import HeadlessTab


@pytest.fixture
def tab():
    return HeadlessTab()


@pytest.fixture
def fast_review(monkeypatch):
    """A small node limit, for tests of what is done with a review and not of its grades."""
    monkeypatch.setattr("tercet.coach.review.compute_node_limit", lambda match: 300)
