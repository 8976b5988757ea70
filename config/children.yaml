# For ages 7 to 10: a text of its own, big cells, and grey answers that a child can compare with a pencil's.
title: My First Hitori
subtitle: Spot the twins and shade the squares
author: Example Press
published: 2027-03-01
seed: 710
trim: 8.5x11
audience: children
counters: true
hints: true

cover:
  colour: "#f2b134"
  design: band

chapters:
  - {id: tiny, title: Tiny Grids, difficulty: easy, size: 4, count: 6}
  - {id: small, title: Getting Bigger, difficulty: easy, size: 5, count: 10}
  - {id: big, title: Giant Steps, difficulty: easy, size: 6, count: 10}
  - {id: stretch, title: Brain Stretchers, difficulty: medium, size: 6, count: 10}
