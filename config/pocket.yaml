# A book for a coat pocket: narrow margins, just the rules, and many answers to a page.
title: Pocket Hitori
author: Example Press
published: 2027-03-01
seed: 46
trim: 4x6
margins: 0.3in
lessons: rules
openers: false
answers: compact
theme: modern

cover:
  colour: "#b4472b"

chapters:
  - {difficulty: easy, size: 7, count: 30}
  - {difficulty: medium, size: 8, count: 40}
  - {difficulty: hard, size: 9, count: 30}
