# French, in the modern theme, from Easy to Expert.
title: Hitori à l’heure du café
subtitle: "40 grilles de logique : à vos crayons !"
author: Éditions Exemple
language: fr
published: 2027-03-01
seed: 33
trim: 6x9
price: 8.99 EUR
theme: modern
hints: true

cover:
  colour: "#1f4e79"

chapters:
  - {id: facile, title: Café crème, difficulty: easy, size: 6, count: 14}
  - {id: moyen, title: Café allongé, difficulty: medium, size: 7, count: 12}
  - {id: difficile, title: Café serré, difficulty: hard, size: 8, count: 12}
  - {id: expert, title: Nuit blanche, difficulty: expert, size: 8, count: 2}
