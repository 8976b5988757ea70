"""The plain checker. A grid goes in; its moves, each with its reason, and its level come out.

Shares no code with `search`.
"""
