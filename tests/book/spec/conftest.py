import pytest

from support.inputs import Specs


@pytest.fixture
def specs(tmp_path):
    return Specs(tmp_path)
