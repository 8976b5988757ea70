from contextlib import ExitStack, closing

import pytest

from support.preview import Preview


@pytest.fixture(scope="module")
def start(tmp_path_factory):
    """Starts a preview of a new folder that has these files."""
    with ExitStack() as running:

        def started(files, port=0):
            folder = tmp_path_factory.mktemp("book")
            for name, text in files.items():
                (folder / name).write_text(text)
            return running.enter_context(closing(Preview(folder, tmp_path_factory.mktemp("scratch"), port)))

        yield started
