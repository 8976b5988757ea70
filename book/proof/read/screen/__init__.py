"""What only a screen edition has: a cover for its first page, links and bookmarks."""
