"""A PDF of one page as art: drawn as pixels, or kept as it is where a printer can take it so."""

import io
import math
import re
from contextlib import closing

import pikepdf
import pypdfium2 as pdfium
from PIL import Image

from hitoribook.generator.errors import refusal
from hitoribook.layout.style import INCH

_METADATA = {"/Metadata", "/PieceInfo", "/LastModified", "/StructParents", "/StructParent", "/Group"}
_TAGS = {"BDC", "BMC", "EMC", "DP", "MP"}
_DAMAGE = re.compile("damaged|decod|endstream|EOF")  # qpdf also remarks on sound files, such as those of macOS
# These search the page's dictionaries and operators.
_LINKED = re.compile(r"/(OPI|Ref|FFilter) |/Filespec|/F (\(|<\w)")
_INKS = re.compile(r"/DeviceCMYK|/CMYK|/N 4\b|/Separation|/DeviceN|^[kK]$", re.MULTILINE)
_RGB = re.compile(r"/DeviceRGB|/ICCBased|/Cal(RGB|Gray)|/Lab\b|^(rg|RG)$", re.MULTILINE)
_NOT_PLAIN = re.compile(  # transparency, layers, transfer curves, what came after PDF 1.3, and a font left out
    r"/SMask (?!/None)|/(ca|CA) [0.]|/BM (?!/Normal|/Compatible)|/OC(G|MD)\b|/TR2? (?!/Default|/Identity)"
    r"|/JPXDecode|/JBIG2Decode|/OpenType|/BitsPerComponent 16|INLINE IMAGE"
    r"|^(?=.*/FontName)(?!.*/FontFile)|^(?=.*/BaseFont)(?!.*/FontDescriptor|.*/DescendantFonts)",
    re.MULTILINE,
)


class PdfArt:
    """Cut to its bleed box, so without crop marks. Its size is in points."""

    def __init__(self, data: bytes, name: str, place: str) -> None:
        self._data, self._name, self._place = data, name, place
        with pikepdf.open(io.BytesIO(data)) as source:
            if len(source.pages) != 1:
                raise refusal(f"{name} has {len(source.pages)} pages", place, "export the art alone, as one page")
            page = source.pages[0]
            if any(note.get("/Subtype") != "/Link" for note in page.obj.get("/Annots", ())):
                raise refusal(f"{name} has comments or form fields", place, "delete or flatten them")
            box = pikepdf.Rectangle(page.bleedbox) & pikepdf.Rectangle(page.mediabox)
            page.trimbox = page.cropbox = page.mediabox = box.as_array()
            self._box = box.llx, box.lly, box.urx, box.ury
            is_turned = int(page.obj.get("/Rotate", 0)) % 180
            self.width, self.height = (box.height, box.width) if is_turned else (box.width, box.height)
            self._art = pikepdf.new()
            self._art.Root.Art = self._art.copy_foreign(page.as_form_xobject())
            self._art = pikepdf.open(io.BytesIO(_saved(self._art)))
            if any(_DAMAGE.search(str(warning)) for warning in source.get_warnings()):
                raise refusal(f"{name} is damaged", place, "export it again")
        self._summary = "\n".join(self._summarised(one) for one in self._art.objects)
        if _LINKED.search(self._summary):
            raise refusal(f"{name} links to another file, which is not opened", place, "embed its pictures")
        self.has_inks = bool(_INKS.search(self._summary))

    def kept(self, cmyk: bool) -> bytes | None:
        """As a PDF whose /Art is the page as a form, without metadata. None if it must be drawn as pixels."""
        if _NOT_PLAIN.search(self._summary) or (cmyk and _RGB.search(self._summary)):
            return None
        return _saved(self._art, pikepdf.StreamDecodeLevel.all)  # a JPEG holds metadata of its own

    def drawn(self, longest: int, least_dpi: int, notices: list[str]) -> Image.Image:
        """With `longest` pixels on its longer side."""
        with closing(pdfium.PdfDocument(self._data)) as document, closing(document[0]) as page:
            page.set_cropbox(*self._box)
            for item in page.get_objects(max_depth=64):
                if isinstance(item, pdfium.PdfTextObj) and not (font := item.get_font()).is_embedded:
                    message = f"{self._name} has text in {font.get_base_name()}, and that font is not embedded"
                    raise refusal(message, self._place, "embed the fonts, or convert the text to outlines")
                if isinstance(item, pdfium.PdfImage):
                    matrix, (across, down) = item.get_matrix(), item.get_px_size()
                    while item := item.container:
                        matrix = matrix.multiply(item.get_matrix())
                    area = abs(matrix.a * matrix.d - matrix.b * matrix.c)
                    is_large = area > self.width * self.height / 10  # a small one may be a soft shadow
                    if is_large and (dpi := round(math.sqrt(across * down / area) * INCH)) < least_dpi:
                        cause = f"a picture in {self._name} has {dpi} dpi"
                        notices.append(f"{self._place}: {cause}, and printers ask for {least_dpi}.")
            scale = longest / max(self.width, self.height)
            bitmap = page.render(scale, fill_color=(255, 255, 255, 0), draw_annots=False, optimize_mode="print")
            image: Image.Image = bitmap.to_pil().copy()
            return image

    def _summarised(self, item: pikepdf.Object) -> str:
        """Its dictionary and its operators, a line each. Its metadata is taken out on the way."""
        if not isinstance(item, pikepdf.Dictionary | pikepdf.Stream):
            return item.unparse(resolved=True).decode("latin-1") if isinstance(item, pikepdf.Object) else ""
        for key in _METADATA & item.keys():
            del item[key]
        if isinstance(item, pikepdf.Dictionary):
            return item.unparse(resolved=True).decode("latin-1")
        if int(item.get("/Width", 0)) * int(item.get("/Height", 0)) > 2 * (Image.MAX_IMAGE_PIXELS or 0):
            raise Image.DecompressionBombError  # as Pillow does
        lines = [item.stream_dict.unparse().decode("latin-1")]
        if "/BBox" in item and "/ShadingType" not in item:  # a form or a pattern
            steps = [step for step in pikepdf.parse_content_stream(item) if str(step.operator) not in _TAGS]
            item.write(pikepdf.unparse_content_stream(steps))
            colour_spaces = (step.operands[0] for step in steps if str(step.operator) in ("cs", "CS"))
            lines += {*(str(step.operator) for step in steps), *map(str, colour_spaces)}
            if "/Properties" in item.get("/Resources", ()):
                del item.Resources["/Properties"]
        return "\n".join(lines)


def _saved(pdf: pikepdf.Pdf, decoded: pikepdf.StreamDecodeLevel | None = None) -> bytes:
    stream = io.BytesIO()
    pdf.save(stream, stream_decode_level=decoded, deterministic_id=True)
    return stream.getvalue()
