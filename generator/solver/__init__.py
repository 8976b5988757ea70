"""The plain checker. A grid goes in; its moves and breakthroughs, each with its reason, and its grade come out.

Shares no code with `search`.
"""
