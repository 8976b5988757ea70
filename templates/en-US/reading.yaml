# British spellings are mistakes here.
variants: []
