# What the three volumes share. Each of them takes these settings with `extends`.
title: Hitori at Home
author: Example Press
published: 2027-03-01
seed: 2026
trim: 6x9
printer: kdp
paper: cream
hints: true
