"""Fast searching. A request goes in and puzzles come out; a grid goes in and its solutions are counted and graded."""
