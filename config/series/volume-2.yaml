extends: series.yaml
volume: 2
subtitle: The second collection
avoid: [volume-1.yaml]
cover:
  colour: "#7a2e2e"
  text: |
    More Hitori, from a gentle start to an evening's work, and not one puzzle from the first volume.

    New to the game? The rules and lessons are all here, so this is as good a place to begin as any.
chapters:
  - {id: easy, title: The garden gate, difficulty: easy, size: 8, count: 30}
  - {id: medium, title: Down the lane, difficulty: medium, size: 10, count: 30}
  - {id: hard, title: Over the hill, difficulty: hard, size: 10, count: 20}
