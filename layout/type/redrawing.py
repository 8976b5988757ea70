"""Fonts that reportlab cannot embed as they are: variable ones, and those with PostScript (CFF) outlines.

HarfBuzz draws the glyphs in use into a plain TrueType font. Converting the whole font would take seconds.
"""

import io
import logging
import re
from collections.abc import Mapping, Sequence

import uharfbuzz
from fontTools import ttLib
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from reportlab.pdfbase.ttfonts import TTFont, TTFontFile

_BOLD = 600
logging.getLogger("fontTools").setLevel(logging.ERROR)  # its remarks are for the makers of fonts


def unpacked(woff: bytes) -> bytes:
    font, stream = ttLib.TTFont(io.BytesIO(woff), recalcBBoxes=False, recalcTimestamp=False), io.BytesIO()
    font.flavor = None
    font.save(stream)
    return stream.getvalue()


class RedrawnFont(TTFont):
    def __init__(self, name: str, data: bytes, shaper: uharfbuzz.Font) -> None:
        self._original, self._shaper = ttLib.TTFont(io.BytesIO(data), fontNumber=0), shaper
        super().__init__(name, self._drawn({}))
        face, head, scale = self.face, self._original["head"], 1000 / shaper.face.upem
        face.charToGlyph = {code: shaper.get_nominal_glyph(code) for code in shaper.face.unicodes}
        face.charWidths = {code: shaper.get_glyph_h_advance(glyph) * scale for code, glyph in face.charToGlyph.items()}
        face.bbox = [edge * scale for edge in (head.xMin, head.yMin, head.xMax, head.yMax)]
        face.makeSubset = self._subset  # type: ignore[method-assign, assignment]
        if not any(ink and ink.width for ink in map(shaper.get_glyph_extents, face.charToGlyph.values())):
            raise ValueError("its outlines are damaged")
        if shaper.face.has_var_data:  # its own name is that of its default weight
            is_bold = shaper.get_style_value(uharfbuzz.StyleTag.WEIGHT) >= _BOLD
            style = ("Bold" if is_bold else "Regular") + ("Italic" if face.italicAngle else "")
            face.name = type(face.name)(re.sub(rb"-.*", b"", face.name) + f"-{style}".encode())

    def _subset(self, codes: Sequence[int]) -> bytes:
        glyphs = {code: glyph for code in codes if (glyph := self.face.charToGlyph.get(code))}
        return bytes(TTFontFile(self._drawn(glyphs)).makeSubset(codes))

    def _drawn(self, glyphs: Mapping[int, int]) -> io.BytesIO:
        """With the original's names, copyright and embedding flags. `glyphs` are by character."""
        builder, stream, upem = FontBuilder(self._shaper.face.upem), io.BytesIO(), self._shaper.face.upem
        outlines, metrics = {}, {}
        for glyph in dict.fromkeys([0, *glyphs.values()]):
            pen = TTGlyphPen(None)
            self._shaper.draw_glyph_with_pen(glyph, Cu2QuPen(pen, max_err=upem / 2000))
            outlines[str(glyph)] = outline = pen.glyph()
            outline.recalcBounds(None)
            metrics[str(glyph)] = self._shaper.get_glyph_h_advance(glyph), outline.xMin
        builder.updateHead(created=0, modified=0)
        builder.setupGlyphOrder(list(outlines))
        builder.setupCharacterMap({code: str(glyph) for code, glyph in glyphs.items()})
        builder.setupGlyf(outlines)
        builder.setupHorizontalMetrics(metrics)
        builder.setupHorizontalHeader(ascent=self._original["hhea"].ascent, descent=self._original["hhea"].descent)
        builder.setupPost(
            keepGlyphNames=False, italicAngle=self._shaper.get_style_value(uharfbuzz.StyleTag.SLANT_ANGLE)
        )
        for tag in ("name", "OS/2"):
            builder.font[tag] = self._original[tag]
        builder.save(stream)
        return io.BytesIO(stream.getvalue())
