# Spelling
neighbour: neighbor
neighbours: neighbors
grey: gray

# Idiom
we shall: we will
supposed rightly: supposed correctly
the other way round: the other way around
all round: all around
sums to do: math problems to do
a rubber: an eraser
rub out: erase
These ones: These
a bit longer: a little longer
further along: farther along
Pencil along with us: Follow along with a pencil
Allow each one a long sitting: Set aside plenty of time for each one
Should you get stuck: If you get stuck
strike out: cross out
"“leave me alone”.": "“leave me alone.”"
"“alone”.": "“alone.”"
