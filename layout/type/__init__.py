"""From letters to columns: fonts, line breaks and running text."""
