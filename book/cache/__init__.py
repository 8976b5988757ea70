"""The disposable cache: work that the next build may skip. `entries` holds bytes, and `values` plain data."""
