extends: series.yaml
volume: 1
subtitle: The first collection
cover:
  colour: "#1f4e5f"
  text: |
    Every cell already holds a number. All you do is shade some, until no row or column repeats a number.

    The rules take a minute to learn, and the lessons show each technique with a diagram.
chapters:
  - {id: easy, title: Morning coffee, difficulty: easy, size: 8, count: 30}
  - {id: medium, title: A long afternoon, difficulty: medium, size: 10, count: 30}
  - {id: hard, title: Lamplight, difficulty: hard, size: 10, count: 20}
