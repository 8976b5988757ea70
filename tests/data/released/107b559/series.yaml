title: Quiet Hours
author: Example Press
printer: ingramspark
paper: cream
published: 2027-03-01
cover: {colour: navy, text: "Stars like *these* stay stars."}
