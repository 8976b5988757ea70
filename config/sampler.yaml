# Twelve puzzles from book.yaml to give away, on as few pages as a desk printer needs.
title: A Taste of Hitori
subtitle: Twelve puzzles from Hitori for Quiet Hours
author: Example Press
published: 2027-03-01
printer: none
trim: A4
margins: 0.4in
lessons: rules
openers: false
per_page: 2

back_pages: [pages/full-book.md]

cover:
  text: These puzzles come from *Hitori for Quiet Hours*. The whole book is at example.com/quiet-hours.

puzzles_from: {spec: book.yaml, chapters: [easy, medium, hard], take: 4}
