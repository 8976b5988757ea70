"""A language's words, as patterns by which its labels and claims are found in printed text."""
