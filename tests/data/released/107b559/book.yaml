title: Quiet Hours
author: Example Press
printer: my-printer.yaml
templates: my-templates
hints: true
front_pages: dedication.md
back_pages: about.md
chapters:
  - {difficulty: easy, count: 3}
  - {difficulty: medium, size: 6x8, count: 2}
  - {difficulty: hard, size: 8, count: 3, trials: [1, 3]}
  - {difficulty: hard, size: 8, count: 2, trials: [1, 3]}
  - {title: Guests, source: guests.txt, credit: Set by a friend.}
