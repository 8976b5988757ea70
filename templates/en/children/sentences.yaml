# The back cover, in a child's words.
? In Hitori the grid arrives full of numbers, and you shade cells until no row or column repeats one. Shaded cells may
  not share an edge, and the rest must stay joined. From those three rules grows one of Japan’s most absorbing logic
  puzzles.
: Can you spot the twins? Shade some squares until no number is left twice in a row or a column. There are no sums to
  do. All you need is a pencil and sharp eyes!
Seven techniques, taught step by step with diagrams: Easy tricks, shown step by step in pictures
The rules, and seven techniques in brief: The rules, and easy tricks in pictures

# The listing.
logic puzzles for adults: logic puzzles for kids
An extra lesson on getting unstuck in the harder puzzles: Extra help for when you are stuck
brain teasers without arithmetic: brain teasers for children

# A trial, in the words of the tricks.
"Suppose that {cell} is {supposed|light|shaded}": "Pretend that {cell} is {supposed|light=white|shaded}"
"why {cell} is {proved|light|shaded}": "why {cell} is {proved|light=white|shaded}"
would be light: would be white
would have two light: would have two white
share an edge, and: share a side, and
would wall off: would trap
"a group of {area|#} cells": "a group of {area|#} squares"
