# ../en/reading.yaml explains the settings.
number_words: zehn elf zwölf dreizehn vierzehn fünfzehn sechzehn siebzehn achtzehn neunzehn zwanzig
dictionary: de
compounds: true
may_double: [der, die, das, den, dem, sie]
