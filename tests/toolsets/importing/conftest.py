from functools import partial

import pytest

from tests.toolsets.importing.support import read_file, refused, saved


@pytest.fixture
def read(tmp_path):
    return lambda content, name="rooms.csv", **options: read_file(saved(tmp_path, content, name), **options)


@pytest.fixture
def refusal(read):
    return partial(refused, read)
