"""A running `hitoribook preview`, and what it tells a browser."""

import json
import os
import signal
import subprocess
import time
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlsplit

from support.command import HITORIBOOK

SPEC = """\
title: Quiet Hours
printer: lulu
lessons: none
chapters:
  - {id: easy, difficulty: easy, size: 5, count: 2}
"""


class Preview:
    """Of book.yaml in the folder. Its temporary files go to `scratch`."""

    def __init__(self, folder, scratch, port=0):
        self.folder, self.scratch, self.book = folder, scratch, {}
        self.process = subprocess.Popen(
            [HITORIBOOK, "preview", "--port", str(port)],
            cwd=folder,
            env=os.environ | {"TMPDIR": str(scratch)},
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # as in a terminal
        )
        self.address = self.process.stdout.readline().split()[-1]
        self.port = urlsplit(self.address).port
        self._listener = HTTPConnection("127.0.0.1", self.port, timeout=300)
        self._listener.request("GET", "/news")
        self._news = self._listener.getresponse()

    def get(self, path, **headers):
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=60)) as connection:
            connection.request("GET", path, headers=headers)
            response = connection.getresponse()
            return response.status, response.read()

    def wait_for(self, part):
        """The next news in which that part of the book is new and not empty."""
        end = time.monotonic() + 300  # the kernels may have to be compiled
        for line in self._news:
            news = json.loads(line[5:]) if line.startswith(b"data:") else {}
            self.book |= news
            if news.get(part):
                return news[part]
            assert not news.get("mistakes") and time.monotonic() < end, self.book.get("mistakes")
        raise AssertionError(self.process.communicate()[1])

    def save(self, name, contents):
        """By renaming, as many editors do."""
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_name(".saving")
        draft.write_bytes(contents.encode() if isinstance(contents, str) else contents)
        draft.replace(path)

    def pictures(self, *ids):
        pages = (page for page in self.book["pages"] if page["id"] in ids)
        return [self.get(f"/{page['picture']['url']}&height=300")[1] for page in pages]

    def stop(self):
        """By Ctrl-C. Returns what it wrote to standard error."""
        self.process.send_signal(signal.SIGINT)
        return self.process.communicate(timeout=60)[1]

    def close(self):
        self._news.close()
        if self.process.poll() is None:
            self.stop()
