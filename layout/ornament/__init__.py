"""What decorates pages and covers: single shapes, and patterns of tiles that are shaded as Hitori allows."""
