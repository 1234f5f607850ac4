"""Matches a file's cells with the columns that a game wants. Whatever is left out is named."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice

from scanner.files import csv_text, numbers
from scanner.files.csv_text import SEPARATORS, Record
from scanner.files.source import HEADER_WITHIN, MOST_ROWS, Header, Source
from scanner.files.table import Row, Table
from scanner.files.text import BadFile, keyword, nearest, quoted

_TOTALS = {"total", "totals", "grandtotal", "sum", "summa", "totalt"}
_FREE_TEXT = ("name", "text")
_SYNONYMS = {"description": "text", "title": "name", "links": "neighbours", "type": "kind"}
_THOUSANDS = re.compile(r"(?<=\d),(?=\d{3}\b)")
_UNCLOSED = 'a quotation mark (") is never closed'

Places = dict[str, int]
"""Where in a row each column is."""


def read(source: Source, required: Sequence[str], optional: Sequence[str]) -> Table:
    """The rows under the header; there is at least one. Raises BadFile."""
    name, columns = source.name, (*required, *optional)
    if not source.grids:
        raise BadFile(f"{name}: the file is empty.")
    header = source.header(columns) or source.header(columns, misspelt=True)
    if header is None:
        raise BadFile(
            f"{name}: no header in the first {HEADER_WITHIN} rows: one row must name the columns "
            f"{', '.join(required)}, with commas, semicolons or tabs between them."
        )
    places = _places(name, header, required, optional)
    records = list(islice(_body(header), MOST_ROWS + 2))
    table = Table(name, file_warnings=dict.fromkeys(source.warnings, True))
    for why, serious in _left_out(source, header, places, columns, records):
        table.file_warnings[f"{name}: {why}."] = serious
    for record, _ in header.grid.top:
        if record.number < header.record.number:
            _skip(table, record, "it is above the header")
    if len(records) > 1 and _is_total(records, places, required):
        _skip(table, records.pop(), "it is taken for a total")
    if len(records) > MOST_ROWS:
        raise BadFile(f"{name}: too many rows: the limit is {MOST_ROWS:,}.")
    _fill(table, records, header, places, columns)
    last_is_read = table.rows and table.rows[-1].number == records[-1].number
    if last_is_read and (label := _total_label(records[-1])) is not None:
        word = quoted(_cell(records[-1], label))
        table.rows[-1].warn(f"{word} is read like the other rows. If it is a total, take it away")
    if not table.rows:
        if not any(row.faults for row in table.unread):
            table.fault("there are no rows under the header")
        table.finish()
    return table


def _places(name: str, header: Header, required: Sequence[str], optional: Sequence[str]) -> Places:
    the_header = f"{name}: the header in row {header.record.number}"
    if missing := [column for column in required if keyword(column) not in header.names]:
        known = set(map(keyword, (*required, *optional)))
        hints = "".join(
            f" Is {quoted(cell.strip())} meant to be {meant}?"
            for cell, word in list(zip(header.record.cells, header.names, strict=True))[:30]
            if word not in known and (meant := nearest(word, missing, 0.5))
        )
        raise BadFile(f"{the_header} has no column {', '.join(missing)}.{hints}")
    present = [column for column in (*required, *optional) if keyword(column) in header.names]
    if twice := [column for column in present if header.names.count(keyword(column)) > 1]:
        raise BadFile(f"{the_header} has two columns named {twice[0]}.")
    return {column: header.names.index(keyword(column)) for column in present}


def _body(header: Header) -> Iterator[Record]:
    separator = header.grid.separator
    for record in header.grid.records():
        if record.number <= header.record.number:
            continue
        first, *others = record.cells
        # Where Excel expects semicolons it puts each of our rows in one cell, and saves it so.
        if separator and not others and separator in first and "\n" not in first:
            inner = csv_text.records(first, separator)
            yield from (it._replace(number=record.number) for it in inner)
        else:
            yield record


def _left_out(
    source: Source, header: Header, places: Places, columns: Sequence[str], records: list[Record]
) -> Iterator[tuple[str, bool]]:
    """The sheets and columns that are not read, and whether they were likely meant to be."""
    if others := [quoted(it.sheet) for it in source.grids if it.sheet and it is not header.grid]:
        sheet = quoted(header.grid.sheet)
        yield f"only the sheet {sheet} is read, not {', '.join(others[:8])}", False
    free = [column for column in columns if column not in places] or columns
    filled = {at for record in records for at, cell in enumerate(record.cells) if cell.strip()}
    titles = dict(enumerate(cell.strip() for cell in header.record.cells))
    for at in sorted((filled | titles.keys()) - set(places.values())):
        if title := titles.get(at):
            word = _SYNONYMS.get(header.names[at], header.names[at])
            why = f"the column {quoted(title)} is unknown, and is not read"
            yield f"{why}. The nearest is {nearest(word, free, 0)}", bool(nearest(word, free))
        elif at in filled and (at in titles or header.grid.sheet):
            yield f"column {at + 1} has no header, and is not read", False


def _skip(table: Table, record: Record, why: str) -> None:
    first = " ".join(next(cell for cell in record.cells if cell.strip()).split())
    skipped = f"{quoted(first)} is skipped: {why}"
    table.unread.append(Row(record.number, {}, warnings={skipped: False}))


def _cell(record: Record, at: int) -> str:
    return csv_text.unguarded(" ".join(record.cells[at].split())) if at < len(record.cells) else ""


def _number(cell: str) -> int | None:
    with suppress(ValueError):
        return numbers.whole(cell, -(10**12), 10**12)
    return None


def _total_label(record: Record) -> int | None:
    """The place of the row's first word, if that is one such as Total."""
    first = next(at for at, cell in enumerate(record.cells) if cell.strip())
    return first if keyword(record.cells[first][:100]) in _TOTALS else None


def _is_total(records: list[Record], places: Places, required: Sequence[str]) -> bool:
    """Whether the last row is. A card may be called Sum, so long as it does not add up."""
    *above, last = records
    if (label := _total_label(last)) is None:
        return False
    if label not in map(places.get, _FREE_TEXT):
        return True
    if not all(_cell(last, places[column]) for column in required[:2]):
        return True
    sums = {at: total for at in places.values() if (total := _number(_cell(last, at)))}
    return len(above) > 1 and any(
        total == sum(_number(_cell(record, at)) or 0 for record in above)
        for at, total in sums.items()
    )


def _fill(
    table: Table, records: list[Record], header: Header, places: Places, columns: Sequence[str]
) -> None:
    usual_width = min((len(record.cells) for record in records), default=0)
    for record in records:
        row = Row(record.number, dict.fromkeys(columns, ""))
        row.cells |= {column: _cell(record, at) for column, at in places.items()}
        if header.grid.separator and (damage := _damage(record, header, records, usual_width)):
            row.fault(damage)
            table.unread.append(row)
        elif not any(row.cells.values()):
            _skip(table, record, "it has nothing in the columns that are read")
        elif all(keyword(row.cells[column][:100]) == keyword(column) for column in places):
            _skip(table, record, "it repeats the header")
        else:
            row.warnings |= dict.fromkeys(_split_texts(record, header, places), True)
            table.rows.append(row)


def _damage(record: Record, header: Header, records: list[Record], usual_width: int) -> str:
    """Why a CSV row's cells cannot be matched with the columns, if they cannot."""
    cells, width, separator = record.cells, len(header.names), header.grid.separator
    if record.unclosed:
        return _UNCLOSED
    lines = (line for cell in cells if "\n" in cell for line in cell.split("\n", 20)[1:20])
    if any(_is_a_row(line, separator, records[:20]) for line in lines):
        return f"{_UNCLOSED}, so the rows below run into this one"
    spilt = any(cell.strip() for cell in cells[width:])
    pushed = len(cells) > max(width, usual_width) and cells[width - 1].strip()
    if spilt or pushed:
        return (
            f"{len(cells)} cells under a header of {width}: take away the extra "
            f"{SEPARATORS[separator]}, or put quotation marks round the text or number that "
            "contains it"
        )
    return ""


def _is_a_row(line: str, separator: str, records: list[Record]) -> bool:
    """Whether a line in a cell has a number where other rows have one, or the same word as they."""
    cells = [cell.strip() for cell in _THOUSANDS.sub("", line[:400]).split(separator, 8)]
    return len(cells) > 1 and any(
        cell and (cell == other.strip() or (cell.isdigit() and other.strip().isdigit()))
        for record in records
        for cell, other in zip(cells, record.cells, strict=False)
    )


def _split_texts(record: Record, header: Header, places: Places) -> Iterator[str]:
    """A comma in a text that has no quotation marks moves its second half to the next column."""
    separator, cells = header.grid.separator, record.cells
    if separator not in (",", ";"):
        return
    padded = all(cell[0] == " " for cell in cells[1:] if cell.strip()) and len(cells) > 2
    for column, at in places.items():
        if column.partition("_")[0] not in _FREE_TEXT or not _cell(record, at + 1):
            continue
        text, rest = _cell(record, at), _cell(record, at + 1)
        follows = header.names[at + 1] if at + 1 < len(header.names) else ""
        spaced = cells[at + 1][0] == " " and not padded
        runs_on = text[:1].isupper() and rest[0].islower()
        if text[-1:].isalnum() and follows.startswith(_FREE_TEXT) and (spaced or runs_on):
            yield (
                f"{quoted(rest)} is read as {header.record.cells[at + 1].strip()}. If it is the "
                f"rest of {quoted(text)}, put quotation marks round the whole text"
            )
