"""Reads a score sheet that a spreadsheet has saved, as CSV or as a workbook."""
