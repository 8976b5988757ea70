"""From a spec to a printable book. `build` is the public API; the modules in here may change."""

from hitoribook.book.build import Built, build

__all__ = ["Built", "build"]
