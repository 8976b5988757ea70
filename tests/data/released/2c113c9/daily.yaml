title: A Week of Hitori
language: de
printer: none
lessons: none
dates: 2028-02-22
chapters:
  - {months: 1, difficulty: [easy, easy, easy, medium, medium, medium, hard], size: 6}
