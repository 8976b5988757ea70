# German, A5, on cream paper, with grey answer keys against show-through.
title: Hitori für lange Abende
subtitle: Das japanische Rätsel aus Licht und Schatten
author: Beispielverlag
language: de
published: 2027-03-01
seed: 49
trim: A5
printer: lulu
paper: cream
hints: true
answers: grey

cover:
  colour: "#e0a32e"

chapters:
  - {id: leicht, title: Zum Aufwärmen, difficulty: easy, size: 7, count: 40}
  - {id: mittel, title: Lange Ketten, difficulty: medium, size: 8, count: 50}
  - {id: schwer, title: Auf die Probe gestellt, difficulty: hard, size: 10, count: 35}
