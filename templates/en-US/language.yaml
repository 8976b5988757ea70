# American English is a layer over ../en, so it has only the settings and the messages that differ.
locale: en_US
# British spellings are mistakes here.
variants: []
