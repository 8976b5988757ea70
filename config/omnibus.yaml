# Three volumes in one. Each becomes a part, and the puzzles are numbered through.
title: The Hitori Shelf
subtitle: Volumes 1 to 3 in one book
author: Example Press
published: 2027-11-01
trim: 7x10
hints: true

cover:
  colour: "#3d3563"

puzzles_from: [series/volume-1.yaml, series/volume-2.yaml, series/volume-3.yaml]
