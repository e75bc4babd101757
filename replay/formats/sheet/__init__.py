"""Reads a score sheet that a spreadsheet has saved as CSV."""

from replay.formats.sheet.grid import decoded
from replay.formats.sheet.rows import Placed, Row, SheetFigure
from replay.formats.sheet.sheet_reader import Sheet, is_sheet, read_sheets

__all__ = ["Placed", "Row", "Sheet", "SheetFigure", "decoded", "is_sheet", "read_sheets"]
