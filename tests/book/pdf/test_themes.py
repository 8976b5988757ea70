import shutil

import pytest

from hitoribook.book.pdf.press import style_of
from hitoribook.book.pdf.themes import CLASSIC, choose_style, load_theme
from hitoribook.book.spec.profiles import THEMES, theme_names
from hitoribook.generator.errors import HitoriError
from hitoribook.layout.pages.designs import notes_page
from hitoribook.layout.style import page_frame
from support.inputs import CHAPTERS, Specs
from support.kept import Project
from support.puzzles import ROOT


def edited(folder, old, new):
    text = CLASSIC.read_text(encoding="utf-8")
    (folder / "mine.yaml").write_text(text.replace(old, new, 1), encoding="utf-8")
    return folder / "mine.yaml", text[: text.index(old)].count("\n") + 1


@pytest.mark.parametrize("path", sorted(THEMES.glob("*.yaml")), ids=lambda path: path.stem)
@pytest.mark.parametrize(("width", "large_print", "least"), [(432, False, 7), (612, False, 7), (612, True, 16)])
def test_every_theme_keeps_to_the_smallest_type_in_every_variant(path, width, large_print, least):
    theme = choose_style(width, large_print, {}, path).theme
    assert min(kind.size for kind in theme.types.values()) >= theme.smallest_type >= least
    assert min(theme.puzzles.cells.least, theme.diagrams.cells.least) * theme.grid.digit_size >= least
    assert theme.answers.cells.least * theme.grid.answer_digit_size >= least


@pytest.mark.parametrize(("width", "large_print", "size"), [(503, False, 10), (504, False, 11.5), (504, True, 18)])
def test_a_variant_changes_only_what_it_states(width, large_print, size):
    assert choose_style(width, large_print, {}).theme.types["body"] == ("text", size, 1.39, 0)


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
        ("widest_number: 0.92", "widest_number: wide", "grid.widest_number"),
        ("widest_number: 0.92", "ring_colour: 1\n  widest_number: 0.92", "grid.ring_colour"),
        ("{rows: 3}", "{rows: 2.5}", "openers.rows"),
    ],
)
def test_a_mistake_in_a_theme_names_its_line(tmp_path, old, new, name):
    path, line = edited(tmp_path, old, new)
    with pytest.raises(HitoriError, match=rf"mine\.yaml:{line}: {name}: "):
        load_theme(path)


def test_a_themes_mistakes_are_told_in_one_go_with_the_specs(tmp_path):
    lines = {
        "extends: modrn": 'extends: "modrn" is not one of our themes',
        "grid: {kind: wavy}": "grid.kind: must be 'frame', 'bars' or 'rounded'",
        "rule_weight: 0.25": "rule_weight: must be from 0.75 to 10",
        "tiles: {pale_grey: 0.9}": "tiles.pale_grey: must be from 0 to 0.8",
        "openers: {columns: 0}": "openers.columns: must be from 1 to 40",
        "lables: {kind: pill}": "lables: is not a setting of a theme",
        "answers: {cells: [3 mm, 4 mm, 5 mm]}": "answers.cells: gives digits of less than 7 pt",
        "fonts: {text: Lost.ttf}": "Lost.ttf cannot be read",
        "cover: {colour: red}": "cover.colour: must be a colour in quotes",
        "page: 3": "page: must be a set of settings",
        "variants: {large_print: {types: {body: {size: 14}}}}": "types.body.size: must be from 16 to 100",
    }
    (tmp_path / "mine.yaml").write_text("\n".join(lines))
    said = Project(tmp_path, theme="mine.yaml", paper="pink").build(expect=2).stderr
    told = dict(line.split(": ", 1) for line in said.splitlines() if line.startswith("mine.yaml"))
    assert len(told) == len(lines) and "paper" in said
    for number, message in enumerate(lines.values(), 1):
        assert message in told[f"mine.yaml:{number}"]


@pytest.mark.parametrize(
    ("setting", "message"),
    [
        ("grid: {digit_size: 0}", "grid.digit_size: must be more than 0"),
        ("grid: {corner: -1}", "grid.corner: must be from 0 to 1000"),
        ("page: {longest_line: nan}", "page.longest_line: must be from 0 to 1000"),
        ("sketch: {frame_weights: [1, 0.5]}", "sketch.frame_weights: must be from 0.75 to 10"),
        ("sections: {mark: []}", "sections.mark: must not be empty"),
        ("cover: {colours: [gold]}", "cover.colours: must be a colour"),
        ("cover: {on_dark: {deep: -2}}", "cover.on_dark.deep: must be from -1 to 1"),
        ("types: {body: {grey: 1}}", "types.body.grey: must be from 0 to 0.8"),
        ("types: {body: {font: fancy}}", "types.body.font: must be text, "),
        ("puzzles: {cells: [9 mm, 8 mm, 10 mm]}", "puzzles.cells: must run from the least to the most"),
    ],
)
def test_a_setting_is_held_to_its_bounds(tmp_path, setting, message):
    (tmp_path / "mine.yaml").write_text(f"entries: {{after_number: 0}}\n{setting}")
    with pytest.raises(HitoriError) as caught:
        load_theme(tmp_path / "mine.yaml")
    (problem,) = caught.value.problems
    assert problem.place.endswith("mine.yaml:2") and problem.message.startswith(message)


@pytest.mark.parametrize("name", theme_names())
def test_a_copy_of_a_theme_is_that_theme(tmp_path, name):
    assert load_theme(shutil.copy(THEMES / f"{name}.yaml", tmp_path / "mine.yaml")) == load_theme(
        THEMES / f"{name}.yaml"
    )


def test_a_theme_states_only_what_differs_and_is_read_again_when_edited(tmp_path):
    modern, path = load_theme(THEMES / "modern.yaml"), tmp_path / "mine.yaml"
    for weight in (2, 4):
        path.write_text(f"extends: modern\ngrid: {{frame_weight: {weight}}}")
        assert load_theme(path) == modern._replace(grid=modern.grid._replace(frame_weight=weight))


@pytest.mark.parametrize("within", ["{}", "variants: {{large_print: {{{}}}}}"])
@pytest.mark.parametrize(
    "retired",
    [
        "grid: {focus_grey: 0.8, focus_inset: 0.11, dot_centre: [0.82, 0.18], dot_radius: 0.088, ring_radius: 0.385}",
        "entries: {least_between: 0.22}",
    ],
)
def test_a_stored_theme_may_state_retired_settings(tmp_path, within, retired):
    (tmp_path / "mine.yaml").write_text(within.format(retired))
    assert choose_style(432, True, {}, tmp_path / "mine.yaml").theme == choose_style(432, True, {}).theme


def test_a_themes_fonts_are_beside_it_or_among_ours_and_the_specs_come_first(tmp_path):
    shutil.copy(ROOT / "templates/fonts/Inter-Bold.ttf", tmp_path / "House.ttf")
    (tmp_path / "mine.yaml").write_text("fonts: {text: House.ttf, label: Inter-Regular.ttf, digits: House.ttf}")
    style = choose_style(432, False, {"digits": choose_style(432, False, {}).digits}, tmp_path / "mine.yaml")
    assert [face.name for face in (style.body.face, style.label.face, style.digits)] == [
        "House",
        "Inter-Regular",
        "SourceSans3-Regular",
    ]


@pytest.mark.parametrize(
    ("settings", "font"),
    [("", "SourceSerif4"), ("audience: children", "HitoriPrimer"), ("audience: children\ntheme: Modern", "Inter")],
)
def test_children_get_the_playful_theme_unless_the_spec_names_another(tmp_path, settings, font):
    assert style_of(Specs(tmp_path).book(settings)).body.face.name == f"{font}-Regular"


def test_a_misspelt_theme(tmp_path):
    mistakes = Specs(tmp_path).mistakes(f"title: T\ntheme: moddern\n{CHAPTERS}")
    assert mistakes == [("book.yaml:2", 'theme "moddern" is not a theme', 'did you mean "modern"?')]
