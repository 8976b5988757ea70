title: The Lamplight Sampler
language: en-US
printer: none
lessons: rules
puzzles_from: [{spec: book.yaml, chapters: [easy, blocks], take: 2}, daily.yaml]
