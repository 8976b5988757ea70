# Spanish, 15 x 23 cm, with hints, every lesson and a price in euros.
title: Hitori de sobremesa
subtitle: 42 pasatiempos japoneses para resolver con calma
author: Ediciones Ejemplo
language: es
published: 2027-04-23
seed: 34
trim: 15x23cm
printer: kdp
price: 7,99 EUR
theme: modern
hints: true
per_page: 2

cover:
  colour: "#b5452a"
  design: arch

chapters:
  - {id: aperitivo, title: Para abrir boca, difficulty: easy, size: 6, count: 14}
  - {id: fuego-lento, title: A fuego lento, difficulty: medium, size: 8, count: 14}
  - {id: plato-fuerte, title: El plato fuerte, difficulty: hard, size: 8, count: 12}
  - {id: cafe, title: Café bien cargado, difficulty: expert, size: 8, count: 2}
