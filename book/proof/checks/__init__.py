"""Judging. What was read goes in, and findings come out, a module a subject."""
