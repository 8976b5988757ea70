"""Picture files: any page of a PDF as pixels, and a grid as SVG, with its numbers as outlines so as to need no font."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing

from PIL import Image

from hitoribook.layout.ink import Group, Ink, Lattice, Numbers, Point, Rect, Squares
from hitoribook.layout.pictures.files import encoded
from hitoribook.layout.style import INCH, MM, Paint


def grey_png(pdf: bytes, page: int, dpi: float) -> bytes:
    return encoded(_drawn(pdf, page, dpi).convert("L"), "PNG", dpi=(dpi, dpi))


def colour_jpeg(pdf: bytes, page: int, dpi: float) -> bytes:
    return encoded(_drawn(pdf, page, dpi).convert("RGB"), "JPEG", dpi=(round(dpi),) * 2, quality=92, subsampling=0)


def _drawn(pdf: bytes, number: int, dpi: float) -> Image.Image:
    import pypdfium2 as pdfium  # slow to load, and a plain build draws no pixels

    with closing(pdfium.PdfDocument(pdf)) as document, closing(document[number - 1]) as page:
        # pdfium rounds the size up, so a rounding error would add a row of pixels.
        image: Image.Image = page.render(scale=dpi / INCH - 1e-6).to_pil()
        return image


def write_svg(width: float, height: float, ink: Iterable[Ink]) -> bytes:
    size = f'width="{width / MM:.2f}mm" height="{height / MM:.2f}mm" viewBox="0 0 {width:g} {height:g}"'
    return "\n".join([f'<svg xmlns="http://www.w3.org/2000/svg" {size}>', *_elements(ink, 0, 0), "</svg>\n"]).encode()


def _elements(ink: Iterable[Ink], left: float, top: float) -> Iterator[str]:
    for item in ink:
        x, y = left + item.x, top + item.y
        match item:
            case Group() if not item.turned:
                yield from _elements(item.ink, x, y)
            case Rect():
                yield _path(_box(x, y, item.width, item.height), item.paint, item.outline)
            case Squares():
                boxes = (_box(x + c * item.pitch, y + r * item.pitch, item.side, item.side) for r, c in item.at)
                yield _path("".join(boxes), item.paint, item.outline)
            case Lattice():
                across = (f"M{x:g} {y + r * item.pitch:g}h{item.cols * item.pitch:g}" for r in range(1, item.rows))
                down = (f"M{x + c * item.pitch:g} {y:g}v{item.rows * item.pitch:g}" for c in range(1, item.cols))
                yield _path("".join([*across, *down]), item.paint, item.weight)
            case Numbers():
                yield from _numbers(item, x, y)
            case _:
                raise NotImplementedError(f"SVG has no case for {type(item).__name__}")


def _step(points: Sequence[Point], letter: str = "") -> str:
    return (letter or ("L" if len(points) == 1 else "C")) + " ".join(f"{x:g} {y:g}" for x, y in points)


def _numbers(numbers: Numbers, left: float, top: float) -> Iterator[str]:
    contrasting, scale = set(numbers.contrasting), numbers.size / 1000
    looks = (numbers.face, numbers.paint), (numbers.contrasting_face or numbers.face, numbers.contrasting_paint)
    for r, row in enumerate(numbers.rows):
        for c, number in enumerate(row):
            face, paint = looks[(r, c) in contrasting]
            x = left + (c + 0.5) * numbers.pitch - sum(map(face.advance, str(number))) * scale / 2
            for digit in str(number):
                place = f"translate({x:g} {top + r * numbers.pitch:g}) scale({scale:g})"
                contours = face.contours(digit, 1000)
                steps = "".join(_step(start, "M") + "".join(map(_step, rest)) + "Z" for start, *rest in contours)
                yield f'<path transform="{place}" fill="{_grey(paint)}" d="{steps}"/>'
                x += face.advance(digit) * scale


def _box(x: float, y: float, width: float, height: float) -> str:
    return f"M{x:g} {y:g}h{width:g}v{height:g}h{-width:g}z"


def _path(steps: str, paint: Paint, weight: float) -> str:
    """Drawn as a line of that weight, or filled if the weight is 0."""
    look = f'fill="none" stroke="{_grey(paint)}" stroke-width="{weight:g}"' if weight else f'fill="{_grey(paint)}"'
    return f'<path {look} d="{steps}"/>'


def _grey(paint: Paint) -> str:
    assert not isinstance(paint, tuple)
    return "#" + f"{round(paint * 255):02x}" * 3
