"""The values that the first release gave its templates, for users' copies of those and for our shorter lessons."""
