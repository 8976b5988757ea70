import pytest
from spellchecker import SpellChecker

from hitoribook.book.proof.checks.text import _dictionary


@pytest.mark.parametrize("language", ["en", "de", "eu"])
def test_the_dictionary_is_the_one_that_the_library_loads(language):
    """The Basque file has escapes in its words."""
    assert sorted(_dictionary(language)) == sorted(SpellChecker(language).word_frequency.dictionary)
