# What the three volumes share. Each of them takes these settings with `extends`.
title: Hitori at Home
author: Example Press
published: 2027-03-01
seed: 2026
trim: 6x9
printer: kdp
paper: cream
hints: true
chapters:
  - {id: easy, title: Morning coffee, difficulty: easy, size: 8, count: 30}
  - {id: medium, title: A long afternoon, difficulty: medium, size: 10, count: 30}
  - {id: hard, title: Lamplight, difficulty: hard, size: 10, count: 20}
