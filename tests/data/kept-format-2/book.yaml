title: Format Two
printer: none
seed: 2027
chapters:
  - {id: hard, stars: 3, size: 5, count: 2}
  - {id: expert, difficulty: expert, size: 8, count: 2}
