"""What a reader finds the way by: the contents, page references, labels, and headings among the answers."""
