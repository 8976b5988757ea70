"""Which Windows code page a text is in.

Statistical detectors need more than the word or two that a title offers, so this asks instead under which
code page the words are spelt with the letters of one language.
"""

import re
import unicodedata
from itertools import pairwise

_ALPHABETS = {  # by code page, the letters beyond ASCII of each language written in it; a tie goes to the first page
    "cp1252": ("äöüßé", "àâæçéèêëîïôœùûü", "áéíñóúü", "áàâãçéêíóôõú", "àèéìòóù", "æøåé", "åäöé", "áðéíóúýþæö"),
    "cp1250": ("ąćęłńóśźż", "áčďéěíňóřšťúůýž", "áäčďéíĺľňóôŕšťúýž", "áéíóöőúüű", "ăâîşţ", "čćđšž"),
    "cp1254": ("âçğıİîöşûü",),
    "cp1251": ("абвгдеёжзийклмнопрстуфхцчшщъыьэюя", "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя"),
    "cp1253": ("αάβγδεέζηήθιίϊΐκλμνξοόπρσςτυύϋΰφχψωώ",),
}
_PUNCTUATION = "\xa0‘’‚“”„«»‹›–—…•·×©®™°§€№"
_WORD = re.compile(rf"[A-Za-z]*[^\x00-\x7f{_PUNCTUATION}][^\x00-@\[-`{{-\x7f{_PUNCTUATION}]*")
_MARK_INSIDE_A_WORD = re.compile(r"(?<=[^\W\d])[‚“„‹›•§](?=[^\W\d])")  # as two-byte encodings give
_SAMPLE_LINES, _SAMPLE_BYTES = 200, 2000
_IMPOSSIBLE = 3


def likeliest_code_page(data: bytes) -> str | None:
    """None if no code page gives likely words."""
    lines = [line[:_SAMPLE_BYTES] for line in data.splitlines() if not line.isascii()]
    sample = b"\n".join(lines[:_SAMPLE_LINES])
    oddness = {}
    for page, alphabets in _ALPHABETS.items():
        try:
            data.decode(page)
        except UnicodeDecodeError:
            continue
        words = set(_WORD.findall(text := sample.decode(page)))
        misshapen = sum(map(_misshapen, words)) + len(_MARK_INSIDE_A_WORD.findall(text))
        if 2 * misshapen <= len(words):
            oddness[page] = _IMPOSSIBLE * misshapen + _foreign_letters(words, alphabets)
    return min(oddness, key=oddness.__getitem__, default=None)


def _foreign_letters(words: set[str], alphabets: tuple[str, ...]) -> int:
    letters = {letter for word in words for letter in word if letter.isalpha() and not letter.isascii()}
    return min(len(letters - set(alphabet + alphabet.upper())) for alphabet in alphabets)


def _misshapen(word: str) -> bool:
    if len(word) == 1 or not any(map(str.isalpha, word)):
        return False
    if not word.lstrip("¿¡").rstrip("²³").isalpha():
        return True
    scripts = {unicodedata.name(letter).split()[0] for letter in word if letter.isalpha()}
    all_accented = "LATIN" in scripts and len(word) > 3 and not any(map(str.isascii, word))
    odd_case = any(a.islower() and b.isupper() and not b.isascii() for a, b in pairwise(word))
    return len(scripts) > 1 or all_accented or odd_case
