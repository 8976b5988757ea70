import pytest

from hitoribook.book.pdf.themes import CLASSIC, THEMES, choose_style, load_theme
from hitoribook.generator.errors import HitoriError
from hitoribook.layout.geometry import page_frame
from hitoribook.layout.pages import notes_page


def edited(folder, old, new):
    text = CLASSIC.read_text(encoding="utf-8")
    (folder / "mine.yaml").write_text(text.replace(old, new, 1), encoding="utf-8")
    return folder / "mine.yaml", text[: text.index(old)].count("\n") + 1


@pytest.mark.parametrize("path", sorted(THEMES.glob("*.yaml")), ids=lambda path: path.stem)
@pytest.mark.parametrize(("width", "large_print", "least"), [(432, False, 7), (612, False, 7), (612, True, 16)])
def test_every_theme_keeps_to_the_smallest_type_in_every_variant(path, width, large_print, least):
    theme = choose_style(width, large_print, {}, path).theme
    assert min(kind.size for kind in theme.types.values()) >= theme.smallest_type >= least
    cells = min(part.cells.least for part in (theme.puzzles, theme.answers, theme.diagrams))
    assert cells * theme.grid.digit_size >= least


@pytest.mark.parametrize(("width", "large_print", "size"), [(503, False, 10), (504, False, 11.5), (504, True, 18)])
def test_a_variant_changes_only_what_it_states(width, large_print, size):
    assert load_theme(CLASSIC, width, large_print).types["body"] == ("text", size, 1.39, 0)


def test_a_second_theme_is_a_second_file(tmp_path):
    path, _ = edited(tmp_path, "least_notes_step: 9 mm", "least_notes_step: 1 in")
    style = choose_style(432, False, {}, path)
    _, first, second, *_ = notes_page("Notes", page_frame(432, 648, 0, 0, style), style).ink
    assert second.y - first.y == 72


def test_large_type_alone_does_not_make_large_print(tmp_path):
    theme = load_theme(edited(tmp_path, "smallest_type: 7", "smallest_type: 16")[0])
    assert (theme.smallest_type, theme.openers.rows, theme.labels.reference_grey) == (16, 4, 0.3)


@pytest.mark.parametrize(
    ("old", "new", "name"),
    [
        ("ring_radius: 0.385", "ring_radius: wide", "grid.ring_radius"),
        ("ring_radius: 0.385", "ring_colour: 1\n  ring_radius: 0.385", "grid.ring_colour"),
        ("{rows: 3}", "{rows: 2.5}", "openers.rows"),
    ],
)
def test_a_mistake_in_a_theme_names_its_line(tmp_path, old, new, name):
    path, line = edited(tmp_path, old, new)
    with pytest.raises(HitoriError, match=rf"mine\.yaml:{line}: {name}: "):
        load_theme(path, large_print=True)
