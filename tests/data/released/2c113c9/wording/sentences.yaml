The name fits.: And what a good name it is.
Think of it as sudoku’s subtractive cousin.: ""
"sharpen a pencil and turn to page {page}": "jump to page {page}"
All rights reserved.: Some rights reserved.
