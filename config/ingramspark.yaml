# PDF/X-1a files for IngramSpark, with a barcode and pages of the publisher's own.
title: The Hitori Companion
subtitle: From first steps to short trials
author: Example Press
volume: 1
published: 2027-03-01
seed: 6
trim: 6x9
printer: ingramspark
paper: cream
# Both are placeholders. Take the spine from IngramSpark's calculator, and the ISBN from your agency.
spine: 0.27in
isbn: 978-0-306-40615-7

front_pages: [pages/dedication.md]
back_pages: [pages/about.md, pages/more.md]

cover:
  colour: "#2f5d3a"
  text: |
    Every Hitori begins as a crowd of numbers. Shade the right ones, and no row or column repeats
    any that remain.

    This companion takes you from your first small grid to puzzles that will last a train journey.

chapters:
  - {id: easy, title: First Steps, difficulty: easy, size: 6, count: 40}
  - {id: medium, title: The Long Way Round, difficulty: medium, size: 8x10, count: 40}
  - {id: hard, title: On Trial, difficulty: hard, size: 14x11, count: 30}
