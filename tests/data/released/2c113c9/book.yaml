title: Hitori by Lamplight
author: Example Press
volume: 1
published: 2027-03-01
isbn: 978-0-306-40615-7
seed: 11
printer: my-kdp.yaml
theme: house.yaml
templates: wording
hints: true
chapters:
  - {id: easy, difficulty: easy, size: 6, count: 3}
  - {id: starred, stars: 4, size: 8, count: 2}
  - {id: blocks, difficulty: medium, motif: blocks, size: 8, count: 2}
  - {id: expert, difficulty: expert, size: 8, count: 1}
