"""Reading. A PDF's ink goes in; grids, labels and text come out as plain data. Nothing is judged here."""
