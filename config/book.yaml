# The book that `make` builds. docs/spec.md describes every setting.
title: Hitori for Quiet Hours
subtitle: The Japanese puzzle of light and shade
author: Example Press
published: 2027-03-01
seed: 2027
trim: 6x9
printer: kdp
paper: white
hints: true

chapters:
  - {id: easy, title: First Light, difficulty: easy, size: 8, count: 60}
  - {id: medium, title: Long Shadows, difficulty: medium, size: 10, count: 60, motif: mixed}
  - {id: drill, title: Building Blocks, stars: 3, featuring: block, size: 8, count: 6}
  - {id: hard, title: After Dusk, difficulty: hard, size: 10, count: 34}
  - {id: hard-2, title: Dead of Night, difficulty: hard, size: 12, count: 40}
  - {id: expert, title: The Small Hours, difficulty: expert, size: 10, count: 10}
