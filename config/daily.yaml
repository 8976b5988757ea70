# A puzzle for every day of a year. Each week climbs from Monday to Sunday, and each month is a chapter.
title: A Year of Hitori
subtitle: One puzzle a day for 2028
author: Example Press
published: 2027-10-01
seed: 2028
language: en-US
dates: 2028-01-01
lessons: short
hints: true
answers: compact
theme: modern
per_page: 2

cover:
  colour: "#2f5d3a"

chapters:
  - months: 12
    stars: [1, 1, 2, 2, 2, 3, 4]
    size: [6, 8, 8, 8, 8, 8, 9]
    warm_up: 9 # Easy until the second Monday
