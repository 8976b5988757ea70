"""A user's text inside a message."""


def printable(text: str) -> str:
    """The text with whatever a terminal would act on or hide spelt out."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def shortened(text: str, most: int = 60) -> str:
    return printable(text if len(text) <= most else text[: most - 1] + "…")


def quoted(text: str) -> str:
    return f'"{shortened(text)}"'
