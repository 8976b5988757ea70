import pytest
from spellchecker import SpellChecker

from hitoribook.book.proof.checks.spelling import _dictionary


@pytest.mark.parametrize("language", ["en", "de"])
def test_the_dictionary_is_the_one_that_the_library_loads(language):
    assert _dictionary(language) == dict(SpellChecker(language).word_frequency.dictionary)
