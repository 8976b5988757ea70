cell: "Zeile\_{{ row }}, Spalte\_{{ column }}"
technique_triple: Drillinge
technique_sandwich: Das Sandwich
technique_pair: Das Paar
technique_twins: Zwillinge suchen
technique_neighbours: Punkte rundherum
technique_connection: Die Tür bleibt offen
technique_trial: So tun als ob
cover_try: Schaffst du das?
cover_try_text: >-
  Male Felder aus, bis keine Zahl zweimal in weißen Feldern einer Zeile oder Spalte steht. Ausgemalte Felder dürfen sich nur
  an den Ecken berühren, und alle weißen Felder müssen verbunden bleiben.
