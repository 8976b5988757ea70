title: Format Three
printer: none
seed: 2027
chapters:
  - {id: blocks, difficulty: medium, motif: blocks, size: 6, count: 2}
  - {id: drill, stars: 4, featuring: either-way, size: 6, count: 2}
