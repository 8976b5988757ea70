# Italian, in the modern theme, with a chapter for each level.
title: Hitori al caffè
subtitle: 42 schemi del rompicapo giapponese
author: Edizioni Esempio
language: it
published: 2027-04-01
seed: 39
trim: 6x9
printer: kdp
price: 7.99 EUR
theme: modern
hints: true

cover:
  design: label
  colour: "#5a3825"

chapters:
  - {id: facile, title: Cappuccino, difficulty: easy, size: 6, count: 14}
  - {id: medio, title: Macchiato, difficulty: medium, size: 7, count: 14}
  - {id: difficile, title: Espresso, stars: [3, 3, 4], size: 8, count: 12}
  - {id: esperto, title: Ristretto, difficulty: expert, size: 8, count: 2}
