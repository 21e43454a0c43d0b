import pytest

from castlewall import words
from tests.support import made_up


@pytest.fixture(scope="session")
def catalogues(tmp_path_factory):
    folder = tmp_path_factory.mktemp("languages")
    made_up.write_catalogue(folder)
    return folder


@pytest.fixture
def in_made_up(catalogues, monkeypatch):
    monkeypatch.setattr(words, "CATALOGUES", catalogues)
    with words.language(made_up.CODE):
        yield
