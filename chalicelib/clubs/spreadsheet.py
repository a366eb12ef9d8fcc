"""CSV that Excel opens rightly, and in which no cell can act as a formula."""

import io
import re
from collections.abc import Iterable, Sequence
from datetime import date
from typing import TypeAlias

Cell: TypeAlias = str | float | date | None

# Without it, Excel reads the file in the computer's own code page.
BYTE_ORDER_MARK = "\ufeff"
# Where a cell might begin: where Excel expects semicolons, it splits a quoted field at them too.
# East Asian versions take the full-width signs as well.
FORMULA_START = re.compile(r"""(^|[,;\t\r\n])(?=[\s"]*[-=+@\uff0d\uff1d\uff0b\uff20])""")


def written(rows: Iterable[Sequence[Cell]]) -> str:
    import csv

    text = io.StringIO()
    csv.writer(text).writerows(map(_shown, row) for row in rows)
    return BYTE_ORDER_MARK + text.getvalue()


def _shown(cell: Cell) -> Cell:
    if isinstance(cell, float) and cell.is_integer():
        return int(cell)
    return FORMULA_START.sub(r"\1'", cell) if isinstance(cell, str) else cell
