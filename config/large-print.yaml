# A second edition of book.yaml: the same puzzles under the same numbers, in 18 pt type.
title: Hitori for Quiet Hours
subtitle: The Japanese puzzle of light and shade
author: Example Press
published: 2027-03-01
trim: 8.5x11
printer: kdp
large_print: true
hints: true
puzzles_from: book.yaml

cover:
  colour: "#7a2e2e"
