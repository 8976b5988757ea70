"""What is known of a book's past: its last build and its printings."""
