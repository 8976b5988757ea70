"""Whole pages of the interior, and their order."""
