cell: "row\_{{ row }}, column\_{{ column }}"
caption_wrong: Oops
technique_triple: Three in a row
technique_sandwich: The sandwich
technique_pair: The pair
technique_twins: Hunt the twins
technique_neighbours: Dots all round
technique_connection: Keep the door open
technique_trial: Play pretend
cover_try: Can you do it?
cover_try_text: >-
  Shade squares until no white number is in a row or column twice. Shaded squares never share a side, and the white
  squares must all join up.
