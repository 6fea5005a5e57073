"""Excel workbooks, as the tab-separated text that they would be saved as."""

import csv
import datetime
import io
import posixpath
import warnings
import zipfile
from collections.abc import Iterator
from typing import IO, Any
from xml.etree import ElementTree

from ..base.errors import InputError, LimitError
from ..base.limits import MAX_FILE_BYTES
from ..base.words import abridged, clip
from .records import check_size

_DIGITS_SHOWN = 15
_TRUE = ("1", "true")
_LINK = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}id"


def read_workbook(data: bytes, *, verbatim: bool = False) -> tuple[str, tuple[str, ...]]:
    """The text, and remarks. Visible sheets follow each other, so two can hold two matrices.
    `verbatim` keeps the lines within a cell, and the time of day with a date."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive, warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about styles and extensions, which do not matter here
            if sum(entry.file_size for entry in archive.infolist()) > MAX_FILE_BYTES:
                raise LimitError(
                    f"the workbook unpacks to more than {MAX_FILE_BYTES >> 20} MiB, the limit"
                )
            sheets = list(_sheets(data, archive, verbatim))
    except (InputError, MemoryError):
        raise
    except Exception:  # openpyxl passes on whatever a damaged file causes
        raise InputError(
            "this file is not a readable .xlsx workbook: save it as .xlsx or CSV"
        ) from None
    tables = [sheet for sheet in sheets if not all(map(_is_note, sheet[1]))]
    output = io.StringIO()
    writer = csv.writer(output, delimiter="\t", lineterminator="\n")
    for position, (name, rows, _) in enumerate(tables or sheets):
        width = max(map(len, rows), default=0)
        check_size((len(rows), width))
        if position:
            writer.writerows([[], [f"Sheet {name}:"]])
        writer.writerows(row + [""] * (width - len(row)) for row in rows)
    return output.getvalue(), tuple(remark for *_, remarks in tables for remark in remarks)


def _is_note(row: list[str]) -> bool:
    text = "".join(row).lstrip("-")
    return sum(map(bool, row)) < 2 and not (text[:1].isdigit() or text.startswith("="))


def _sheets(
    data: bytes, archive: zipfile.ZipFile, verbatim: bool
) -> Iterator[tuple[str, list[list[str]], list[str]]]:
    """Each visible sheet's name, its cells as their user sees them, and remarks."""
    from openpyxl import load_workbook

    formulas, values = (
        load_workbook(io.BytesIO(data), read_only=True, data_only=saved) for saved in (False, True)
    )
    stale, parts = _contents(archive)
    for sheet, saved in zip(formulas.worksheets, values.worksheets, strict=True):
        if sheet.sheet_state != "visible":
            continue
        rows = list(_rows(sheet))
        if any(cell.data_type == "f" for row in rows for cell in row):
            rows = [
                [_calculated(*both, stale=stale) for both in zip(*pair, strict=True)]
                for pair in zip(rows, _rows(saved), strict=True)
            ]
        texts = [[_text(cell.value, verbatim) for cell in row] for row in rows]
        remarks = _rounded(rows) + _hidden(sheet.title, texts, archive.open(parts[sheet.title]))
        yield sheet.title, texts, remarks


def _contents(archive: zipfile.ZipFile) -> tuple[bool, dict[str, str]]:
    """What openpyxl does not tell: whether formulas were left to Excel, and each sheet's part."""

    def related(part: str) -> Iterator[tuple[dict[str, str], str]]:
        folder, name = posixpath.split(part)
        links = archive.read(posixpath.join(folder, "_rels", f"{name}.rels"))
        for link in ElementTree.fromstring(links):
            target = posixpath.join(folder, link.attrib["Target"])
            yield link.attrib, posixpath.normpath(target).lstrip("/")

    main = next(part for link, part in related("") if link["Type"].endswith("/officeDocument"))
    book = ElementTree.fromstring(archive.read(main))
    parts = {link["Id"]: part for link, part in related(main)}
    stale = any(own.get("fullCalcOnLoad") in _TRUE for own in book.iterfind("{*}calcPr"))
    sheets = book.iterfind("{*}sheets/{*}sheet")
    return stale, {own.attrib["name"]: parts.get(own.get(_LINK, ""), "") for own in sheets}


def _calculated(cell: Any, saved: Any, *, stale: bool) -> Any:
    """The cell with its saved value; or with its formula, which is refused where it is a payoff."""
    missing = saved.value is None and saved.data_type != "str"  # else the result is ""
    return cell if missing or (stale and saved.value == 0) else saved  # XlsxWriter stores 0


def _rows(sheet: Any) -> Iterator[list[Any]]:
    """The cells of a read-only worksheet, for which openpyxl has no types."""
    sheet.reset_dimensions()  # the stated size may be wrong, or the whole sheet
    cells = 0
    for row in sheet.iter_rows():
        cells += len(row) or 1
        check_size((cells,))
        yield list(row)


def _text(value: object, verbatim: bool = False) -> str:
    has_time = isinstance(value, datetime.datetime) and value.time() != datetime.time()
    if verbatim and (isinstance(value, str) or has_time):
        return str(value)
    if isinstance(value, float):
        return f"{value:.{_DIGITS_SHOWN}g}"
    if isinstance(value, datetime.date):
        return value.isoformat()[:10]
    # An array formula is an object.
    return "" if value is None else " ".join(str(getattr(value, "text", value)).split())


def _rounded(rows: list[list[Any]]) -> list[str]:
    for row in rows:
        for cell in row:
            if isinstance(cell.value, float) and float(shown := _text(cell.value)) != cell.value:
                return [
                    f"{cell.coordinate} is stored as {cell.value!r}, and was read as {shown}: "
                    f"numbers are taken to the {_DIGITS_SHOWN} digits that Excel shows"
                ]
    return []


def _hidden(title: str, texts: list[list[str]], source: IO[bytes]) -> list[str]:
    """A remark on hidden rows and columns that are filled. A read-only sheet does not tell them."""
    from openpyxl.utils import get_column_letter

    filled = sorted({k for row in texts for k, text in enumerate(row, 1) if text})
    hidden, number = [], 0
    with source:
        for _, element in ElementTree.iterparse(source):
            tag, is_hidden = element.tag.rpartition("}")[2], element.get("hidden") in _TRUE
            if tag == "row":
                number = int(element.get("r", number + 1))
                if is_hidden and number <= len(texts) and any(texts[number - 1]):
                    hidden.append(f"row {number}")
                element.clear()
            elif tag == "col" and is_hidden:
                first, last = int(element.get("min", 0)), int(element.get("max", 0))
                hidden += [f"column {get_column_letter(k)}" for k in filled if first <= k <= last]
    listed = ", ".join(abridged(hidden, str, 5))
    remark = f"what is hidden in the sheet '{clip(title)}' was read too: {listed}"
    return [remark] if hidden else []
