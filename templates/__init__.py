"""The templates, a folder for each language that they are printed in, and the fonts."""
