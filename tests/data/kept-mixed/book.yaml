title: Mixed
seed: 3
printer: none
lessons: none
chapters:
  - {id: week, difficulty: [easy, hard], size: [5, 6], count: 5}
