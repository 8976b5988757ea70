neighbour: neighbor
neighbours: neighbors
grey: gray
