"""Redraws the README's pictures of the themes: `make pictures`."""

import json
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import pypdfium2
import yaml
from PIL import Image, ImageOps

from hitoribook.book import build

DOCS = Path(__file__).parent
WIDTH, HEIGHT, BLEED = 432, 648, 9  # points
SHARED = {"author": "Example Press", "seed": 1, "hints": True}
CHAPTERS = [
    {"title": "First Light", "difficulty": "easy", "size": 8, "count": 60},
    {"title": "After Dusk", "difficulty": "hard", "size": 8, "count": 40},
]
BOOKS = {
    "classic": {"title": "Hitori for Quiet Hours", "subtitle": "The Japanese puzzle of light and shade"},
    "modern": {"title": "Hitori at Home", "volume": 2},
    "playful": {"title": "My First Hitori", "subtitle": "Spot the twins and shade the squares"},
}


def page(pdf: Path, number: int, pixels: int) -> Image.Image:
    """`pixels` is the width of one page of the book."""
    image: Image.Image = pypdfium2.PdfDocument(pdf)[number - 1].render(2 * pixels / WIDTH).to_pil()
    return image.convert("RGB").reduce(2)


def front(cover: Path, pixels: int) -> Image.Image:
    sheet, bleed = page(cover, 1, pixels), round(BLEED * pixels / WIDTH)
    return sheet.crop((sheet.width - bleed - pixels, bleed, sheet.width - bleed, bleed + pixels * HEIGHT // WIDTH))


def save_row(images: Sequence[Image.Image], gap: int, name: str, colours: int) -> None:
    row = Image.new("RGB", (sum(image.width + gap for image in images) - gap, images[0].height), "white")
    for index, image in enumerate(images):
        row.paste(image, (sum(before.width + gap for before in images[:index]), 0))
    row.quantize(colours, Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE).save(DOCS / name, optimize=True)


def main() -> None:
    fronts = []
    with TemporaryDirectory() as folder:
        for theme, titles in BOOKS.items():
            spec, out = Path(folder, f"{theme}.yaml"), Path(folder, theme)
            spec.write_text(yaml.safe_dump(SHARED | titles | {"theme": theme, "chapters": CHAPTERS}))
            build(spec, out)
            fronts.append(front(out / "cover.pdf", 290))
            first = json.loads((out / "manifest.json").read_text())["puzzles"][0]["page"]
            pages = (page(out / "interior.pdf", number, 300) for number in range(first - 1, first + 2))
            opener, left, right = (ImageOps.expand(one, 1, "grey") for one in pages)
            save_row([ImageOps.expand(opener, (0, 0, 12, 0), "white"), left, right], 0, f"spread-{theme}.png", 16)
    save_row(fronts, 12, "covers.png", 256)


if __name__ == "__main__":
    main()
