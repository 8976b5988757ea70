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
