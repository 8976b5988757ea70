# American English is a layer over ../en: its dates and numbers, and the rewordings in sentences.yaml.
locale: en_US
