"""Every printed word, a folder a language, and the fonts."""
