"""Run as a process of its own: a workbook on stdin -> its visible sheets as JSON on stdout."""

import io
import json
import sys

from python_calamine import CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum


def _text(value: object) -> str:
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)


def _filled_rows(sheet: CalamineSheet) -> list[tuple[int, list[str]]]:
    if sheet.start is None:
        return []
    rows = enumerate(sheet.to_python(), start=sheet.start[0] + 1)
    return [(line, [_text(value) for value in row]) for line, row in rows if any(row)]


if __name__ == "__main__":
    workbook = CalamineWorkbook.from_filelike(io.BytesIO(sys.stdin.buffer.read()))
    sheets = {
        sheet.name: _filled_rows(workbook.get_sheet_by_name(sheet.name, load_merged_cells=False))
        for sheet in workbook.sheets_metadata
        if sheet.visible == SheetVisibleEnum.Visible and sheet.typ == SheetTypeEnum.WorkSheet
    }
    sys.stdout.write(json.dumps(sheets))
