extends: series.yaml
volume: 1
subtitle: The first collection
cover:
  colour: "#1f4e5f"
  text: |
    Every cell already holds a number. All you do is shade some, until no light number repeats in its row or column.

    The rules take a minute to learn, and the lessons show each technique on a puzzle from this book.
