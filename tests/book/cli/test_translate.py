"""`hitoribook translate`, from an empty folder to a catalogue that outlives an upgrade."""

import pytest

from hitoribook.book.text.catalogue import ENGLISH, catalogue_in, read_catalogue
from hitoribook.book.text.extraction import po_file
from hitoribook.book.text.language import Language
from hitoribook.generator.errors import HitoriError
from support.command import call
from support.languages import own_files


def test_a_new_language_has_every_message_with_its_notes_and_its_own_plurals(tmp_path):
    said = call("translate", "pl", tmp_path).stderr
    ours, theirs = map(catalogue_in, (ENGLISH, tmp_path / "pl" / "messages.po"))
    assert f"{len(ours)} are blank" in said
    assert [(one.id, one.auto_comments) for one in theirs][1:] == [(one.id, one.auto_comments) for one in ours][1:]
    draft = Language("pl", tmp_path, draft=True)
    assert [draft.plurals.form_for(number) for number in (1, 22, 25)] == ["one", "few", "other"]
    assert (draft.conventions.locale, draft.conventions.dictionary, draft.conventions.number_words) == ("pl", None, [])
    assert draft.string("easy").words == "Easy" and "further messages" in draft.notices()[-1]
    with pytest.raises(HitoriError, match="is not translated"):
        Language("pl", tmp_path)


def test_running_it_again_loses_nothing(tmp_path):
    own_files(tmp_path, {"answers.md.j2": '{{ _("Dear reader") }}'})
    call("translate", "nl", tmp_path)
    own_files(tmp_path, {"nl/language.yaml": "# Mine", "nl/words.txt": "mijn"})
    catalog = catalogue_in(path := tmp_path / "nl" / "messages.po")
    catalog["Dear reader"].string = "Beste lezer"
    catalog.get("Easy", "string easy").string = "Makkelijk"
    catalog.get("Easy", "string easy").user_comments = ["Of: licht"]
    catalog.delete("Contents", "string contents")
    catalog.add("Content", "Inhoud", context="string contents")
    catalog.add("Zzz zzz zzz", "Weg")
    path.write_bytes(po_file(catalog))
    for _ in range(2):
        assert "and 1 stale" in call("translate", "nl", tmp_path).stderr
        assert "# Of: licht" in path.read_text("utf-8") and '#~ msgstr "Weg"' in path.read_text("utf-8")
    translated = {key.english: one.words for key, one in read_catalogue(path).messages.items() if one.words}
    assert translated == {"Dear reader": "Beste lezer", "Easy": "Makkelijk", "Contents": "Inhoud"}
    assert [(tmp_path / "nl" / name).read_text() for name in ("language.yaml", "words.txt")] == ["# Mine", "mijn"]


def test_any_message_may_be_given_words_for_children(tmp_path):
    own_files(
        tmp_path, {"de/messages.po": 'msgctxt "children string contents"\nmsgid "Contents"\nmsgstr "Was drin ist"'}
    )
    call("translate", "de", tmp_path)
    assert "#~" not in (tmp_path / "de" / "messages.po").read_text("utf-8")
    titles = [Language("de", tmp_path, children).string("contents").words for children in (False, True)]
    assert titles == ["Inhalt", "Was drin ist"]


@pytest.mark.parametrize(("code", "locale"), [("de", "de_DE"), ("de-AT", "de_AT")])
def test_one_of_our_languages_gets_a_layer_that_changes_no_word_yet(tmp_path, code, locale):
    call("translate", code, tmp_path)
    layered, ours = Language(code, tmp_path), Language("de")
    assert layered.string("easy") == ours.string("easy")
    assert layered.conventions == ours.conventions.model_copy(update={"locale": locale})


@pytest.mark.parametrize("code", ["Dutch", "xx", "../nl", "", "nl.UTF-8", "pt_BR@euro"])
def test_what_is_no_code_is_refused(tmp_path, code):
    assert "is not the code of a language" in call("translate", code, tmp_path / "mine", expect=2).stderr
    assert list(tmp_path.iterdir()) == []
