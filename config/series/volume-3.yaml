extends: series.yaml
volume: 3
subtitle: The third collection
avoid: [volume-1.yaml, volume-2.yaml]
cover:
  colour: "#35562f"
  text: |
    A third helping of Hitori, with no puzzle from the earlier volumes.

    Put the kettle on: reasoning will see you through every one, with nothing to rub out.
chapters:
  - {id: easy, title: A light shower, difficulty: easy, size: 8, count: 30}
  - {id: medium, title: Steady rain, difficulty: medium, size: 10, count: 30}
  - {id: hard, title: Snowed in, difficulty: hard, size: 10, count: 20}
