"""Which marks need more than the black plate. pdfium gives every colour as RGB, and so cannot tell by itself."""

import io
import warnings
from contextlib import closing, suppress

import pikepdf
import pypdfium2 as pdfium
from pikepdf import ContentStreamInstruction, Name, Operator, Stream

from hitoribook.book.proof.read.ink import fill_tones
from hitoribook.book.proof.read.objects import Node, entry

_SETS_FILL = {"g", "rg", "k", "sc", "scn"}


def painted_in_several_inks(pdf: pikepdf.Pdf) -> frozenset[int]:
    """The `order` of those on the first page. It is repainted, mixtures white and all else black, and read again."""
    forms = [one for one in pdf.objects if isinstance(one, Stream) and entry(one, "/Subtype") == Name.Form]
    # A stream that cannot be parsed is reported as damage.
    with suppress(pikepdf.PdfError, pikepdf.models.PdfParsingError, TypeError, ValueError):
        pdf.pages[0].obj.Contents = pdf.make_stream(_repainted(pdf.pages[0].obj))
        for form in forms:
            form.write(_repainted(form))
        pdf.save(copy := io.BytesIO(), compress_streams=False, stream_decode_level=pikepdf.StreamDecodeLevel.none)
        with closing(pdfium.PdfDocument(copy.getvalue())) as document, closing(document[0]) as page:
            return frozenset(order for order, tone in enumerate(fill_tones(page)) if not tone)
    return frozenset()


def _repainted(owner: Node) -> bytes:
    with warnings.catch_warnings(action="ignore"):
        instructions = pikepdf.parse_content_stream(owner)
    for index, instruction in enumerate(instructions):
        if str(instruction.operator) in _SETS_FILL:
            inks: list[Node] = list(instruction.operands)
            is_black_alone = len(inks) == 1 or (len(inks) == 4 and inks[:3] == [0, 0, 0])
            instructions[index] = ContentStreamInstruction([int(not is_black_alone)], Operator("g"))
    return pikepdf.unparse_content_stream(instructions)
