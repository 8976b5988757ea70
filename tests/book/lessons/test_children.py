"""The pictures of the children's lessons."""

from hitoribook.book.lessons.practice import plain_rule_pictures, pretending, turns


def test_the_first_solve_finishes_its_grid():
    order = "sandwich", "twins", "neighbours", "connection", "twins", "neighbours", "twins", "neighbours"
    end = turns("first-solve", *order)[-1].after
    assert len(end.shaded | end.light) == 16


def test_a_picture_is_a_whole_grid_with_one_mark_to_a_square():
    played = turns("tricks", "sandwich", "twins", "neighbours", "pair") + turns("tricks", "triple")
    pictures = [one for turn in played for one in (turn.before, turn.after)]
    for one in (*pictures, *plain_rule_pictures().values(), *pretending()):
        marks = [*one.shaded, *one.light, *one.ringed, *one.framed]
        assert len(marks) == len(set(marks)) and not one.crop
