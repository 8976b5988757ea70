"""`hitoribook schema`"""

import typer


def register(app: typer.Typer) -> None:
    app.command()(schema)


def schema() -> None:
    """Print the JSON Schema of a spec, for editors."""
    from hitoribook.book.spec.schema import schema_text

    print(schema_text(), end="")
