"""Python's search for garbage, in the commands that hold a whole book."""

import gc


def collect_seldom() -> None:
    """Nearly all that they allocate is freed at once or lives to the end, so frequent searches would find nothing."""
    gc.set_threshold(1_000_000)
