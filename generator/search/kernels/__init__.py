"""The search loops, compiled by numba: records and arrays in, records and arrays out.

Nothing here is shared with the plain checker in `solver`, so each can judge the other.
"""
