# What each blank holds. Extraction copies these into the notes of messages.po.

# A blank that is not listed below has the note of its kind, if it is of one of these.
cells: one cell or a list of them, such as "r2c3 and r4c3". With options, how many they are
choice: picks one of its options. Translate the words, and keep the keys before =
count: how many, as a word if it is small
number: in figures, the number in a cell, or that of what it follows
day: a date in full, with its weekday
date: a short date, such as "1 Jan"

area: the light cells that would be cut off, as a list. With options, how many they are
author: the author's name
book: the book's title
caption: the name of a diagram's grid, such as "Puzzle 3". Keep it first
cause: the cell or cells that force the move, as a list. With options, how many they are
cell: one cell, such as "r2c3"
centimetres: width and height, such as "15.2 × 22.9"
chapter: a chapter's title
cols: how many columns, in figures
days: a run of days, such as "1 Jan – 31 Dec 2028"
exits: how many of the cells just named are ways out, which come last. Keep the space before each bracket
first: where the range starts, a puzzle's number or the name of a level
inches: width and height, such as "6 × 9"
inside: one cell of the group that would be cut off
isbn: the ISBN, with hyphens
largest: the largest size of grid, such as "12×12"
last: where the range ends, a puzzle's number or the name of a level
letter: a capital letter, from A
level: the name of a level, such as "Easy"
levels: a level or a range of them, such as "Easy to Hard"
light: the cell or cells that stay light, as a list. With options, how many they are
line: a row or a column, such as "row 3", with no article
numbers: the numbers in a pattern's cells, such as "4, 7, 4"
owner: the author or the publisher. It may be empty
page: a page number
pages: how many pages, in figures
publisher: the publisher's name
puzzle: a puzzle's number
rows: how many rows, in figures
series: the name of the series
setters: a name or a list of names
shaded: the cell or cells to shade, as a list. With options, how many they are
size: the size of a grid, such as "8×8"
smallest: the smallest size of grid, such as "6×6"
step: the number of a step or a line of a list
technique: the name of a technique, with a capital and no article. With options, words for each technique
title: the book's title
twins: cells of one row or column that have the same number, as a list
words: what a diagram shows, from a message whose context starts with caption_
year: a year. It may be empty
