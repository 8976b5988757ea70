import pytest

from support.inputs import CHAPTERS


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("97803-0640-6157", "978-0-306-40615-7"),
        ("9791090636071", "979-10-90636-07-1"),
        # No agency has the group 979-7, and no publisher has these ranges of 978-99998 and 979-8.
        ("979-7-1234-5678-4", "979-7-1234-5678-4"),
        ("ISBN-13: 979 7 1234–5678 4", "979-7-1234-5678-4"),
        ("9797123456784", "9797123456784"),
        ("979-8-01-234567-7", "979-8-01-234567-7"),
        ("9798012345677", "9798012345677"),
        ("99998-1-234-1", "978-99998-1-234-4"),
        ("9999812341", "9789999812344"),
    ],
)
def test_hyphens_come_from_the_known_ranges_or_else_from_the_user(specs, typed, printed):
    assert specs.book(f'isbn: "{typed}"').isbn == printed


@pytest.mark.parametrize("typed", ["979-0-2600-0043-8", "9790260000438"])
def test_the_number_of_sheet_music_is_refused(specs, typed):
    [(place, message, _)] = specs.mistakes(f"title: T\nisbn: {typed}\n{CHAPTERS}")
    assert (place, message) == (
        "book.yaml:2",
        f'isbn "{typed}" starts with 979-0, so it numbers sheet music, not a book',
    )
