"""Packs as a club would save them, made from the manual's example."""

import csv
import io
import json
import zipfile
from pathlib import Path
from typing import Any
from xml.sax.saxutils import escape

import openpyxl
from PIL import Image

from harness import ROOT, CursusTest, cursus

Files = dict[str, bytes]
Rows = list[list[str]]
ROSES: Files = {file.name: file.read_bytes() for file in (ROOT / "docs/examples/roses").iterdir()}


def rows_in(name: str) -> Rows:
    return list(csv.reader(io.StringIO(ROSES[name].decode())))


def as_csv(rows: Rows, separator: str = ",") -> bytes:
    csv.writer(text := io.StringIO(), delimiter=separator).writerows(rows)
    return text.getvalue().encode()


def as_zip(files: Files) -> bytes:
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()


def as_xlsx(**sheets: Rows) -> bytes:
    book = openpyxl.Workbook()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append([int(cell) if cell.isdigit() else cell for cell in row])
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def as_ods(rows: Rows) -> bytes:
    """With the run of empty cells and rows that LibreOffice puts after a table."""
    rest = '<table:table-cell table:number-columns-repeated="1000"/>'
    cells = ["".join(f"<table:table-cell><text:p>{escape(cell)}</text:p></table:table-cell>" for cell in row) for row in rows]
    body = "".join(f"<table:table-row>{row}{rest}</table:table-row>" for row in cells)
    body += f'<table:table-row table:number-rows-repeated="1048000">{rest}</table:table-row>'
    return as_zip({"content.xml": f'<office:document-content><table:table table:name="Sheet1">{body}</table:table></office:document-content>'.encode()})


def picture(kind: str, size: tuple[int, int] = (900, 920), **options: Any) -> bytes:
    """Plain magenta, which no map has of its own."""
    Image.new("RGB", size, "magenta").save(saved := io.BytesIO(), kind, **options)
    return saved.getvalue()


class PackTest(CursusTest):
    packs = 0

    def pack(self, changes: dict[str, bytes | None] | None = None) -> Path:
        """The example in a new folder. A file that is None is left out."""
        self.packs += 1
        (folder := self.folder / f"pack{self.packs}").mkdir()
        for name, content in {**ROSES, **(changes or {})}.items():
            if content is not None:
                (folder / name).write_bytes(content)
        return folder

    def check(self, pack: Path) -> dict[str, Any]:
        said = cursus("rules", "check", pack, "--json")
        report: dict[str, Any] = json.loads(said.stdout)
        self.assertEqual(said.returncode, 0 if report["ok"] else 1, said.stderr)
        return report

    def exported(self, game: Any) -> Path:
        """The campaign's export, which must verify."""
        file: Path = self.write("export.json", cursus("export", "--db", self.database, "--campaign", game.founded["campaign"]).stdout)
        said = cursus("verify", file)
        self.assertEqual(said.returncode, 0, said.stdout + said.stderr)
        return file
