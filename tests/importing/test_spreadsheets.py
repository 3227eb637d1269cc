import datetime
import zipfile
from pathlib import Path

import openpyxl
import pytest

import printgen
from tests.making import DWAIT, GITS

ROWS = [["Name", "HD", "AC", "ML", "Qty"], ["Příšera", "3+1", 5, 8, 2], ["Imp", "1-1", 7, None, None]]
RIGHT = [("Příšera", 3, 4, 8, 2), ("Imp", 1, 2, None, 1)]
CSV = "Name,HD,AC,ML,Qty\nPříšera,3+1,5,8,2\nImp,1-1,7,,\n"


@pytest.fixture
def imported(run):
    def imported(file, options=""):
        said = run(f"import {file} --system {DWAIT} -o out.yaml {options}").stderr
        keys = ("name", "skill", "defense", "morale", "copies")
        return [tuple(each[key] for key in keys) for each in printgen.stats("out.yaml")["bestiary"]], said

    return imported


def csv(text, encoding="utf-8"):
    Path("in.csv").write_bytes(text.encode(encoding))
    return "in.csv"


def xlsx(rows, *merged):
    book = openpyxl.Workbook()
    book.active.title = "Caves"
    for row in rows:
        book.active.append(row)
    for cells in merged:
        book.active.merge_cells(cells)
    book.save("in.xlsx")
    return "in.xlsx"


def ods(rows):
    def cell(value):
        if str(value).startswith("<"):
            return value
        kind = f'"float" office:value="{value}"' if isinstance(value, int) else '"string"'
        filled = f"<table:table-cell office:value-type={kind}><text:p>{value}</text:p></table:table-cell>"
        return "<table:table-cell/>" if value is None else filled

    table = "".join(f"<table:table-row>{''.join(map(cell, row))}</table:table-row>" for row in rows)
    with zipfile.ZipFile("in.ods", "w") as file:
        file.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        file.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        file.writestr(
            "content.xml",
            '<office:document-content><office:body><office:spreadsheet><table:table table:name="Caves">'
            f"{table}</table:table></office:spreadsheet></office:body></office:document-content>",
        )
    return "in.ods"


@pytest.mark.parametrize(
    "text",
    [
        *(CSV.replace(",", separator) for separator in ",;\t|"),
        "\ufeff" + CSV.replace("\n", "\r\n"),
        CSV.replace("\n", "\r"),
        "My monsters,,\n\n" + CSV.replace("\nImp", "\n,,,,\n\nImp"),
        "".join(f",{line},\n" for line in CSV.splitlines()),
        CSV.replace("Name,HD,AC,ML,Qty", "MONSTER, Hit Dice ,armour class,Morale,quantity"),
        CSV.replace(",5,8,2", ",5.0,8.0,2.0"),
        CSV.replace(",", ";").replace(";5;8;2", ";5,00;8E+00;２"),
        f"```\n{CSV}```\n",
    ],
)
def test_delimited(imported, text):
    monsters, said = imported(csv(text))
    assert monsters == RIGHT
    assert "warning" not in said


@pytest.mark.parametrize("save", [xlsx, ods])
def test_workbooks(imported, save):
    assert imported(save([["My monsters"], [None], *([None, *row] for row in ROWS)]))[0] == RIGHT


def test_a_number_in_scientific_form_keeps_its_size(imported):
    assert imported(csv("Name,HD,AC\nWyrm,1E+01,2"))[0] == [("Wyrm", 10, 7, None, 1)]


def test_another_encoding(run, imported):
    assert "--encoding" in run(f"import {csv(CSV, 'cp1250')} --system {DWAIT}", 1).stderr
    assert imported("in.csv", "--encoding cp1250")[0] == RIGHT


def test_unknown_columns_are_named(imported):
    monsters, said = imported(csv(CSV.replace("Qty", "Qty,Smell")))
    assert monsters == RIGHT
    assert '"Smell"' in said


def test_an_empty_cell_spoils_only_its_own_row(imported):
    monsters, said = imported(csv(CSV + "Goblin,,6,7,1\n"))
    assert monsters == RIGHT
    assert "row 4, column B" in said


@pytest.mark.parametrize("cell", [datetime.date(2026, 1, 2), "01-Jan", "1/2/2026", 46023])
def test_hit_dice_that_became_a_date(run, cell):
    said = run(f"import {xlsx([*ROWS, ['Rat', cell, 7]])} --system {DWAIT}").stderr
    assert 'sheet "Caves", row 4, column B' in said
    assert "into a date" in said


@pytest.mark.parametrize("row", ["Rat,1,7,8,1,extra", "Rat,lots,7,8,1", "Rat,1,7,8,many", "Rat,500,7,8,1"])
def test_a_bad_cell_skips_only_its_row(imported, row):
    monsters, said = imported(csv(CSV + row))
    assert monsters == RIGHT
    assert "warning: row 4" in said


def test_a_quote_that_is_never_closed_is_an_error(run):
    csv(CSV + 'Rat,1,7,"8,1\nBat,1,7,8,1')
    assert "row 4" in run(f"import in.csv --system {DWAIT}", 1).stderr


def test_a_broken_workbook(run):
    Path("in.xlsx").write_bytes(Path(xlsx(ROWS)).read_bytes()[:900])
    assert "[bad-workbook]" in run(f"import in.xlsx --system {DWAIT}", 1).stderr


def test_pregens_and_gear(run):
    Path("party.csv").write_text('Name,Bashing,Not Bashing,Knacks,Gear\nAda,2,1,"A, B, C","Pike, Torch x2"\n')
    Path("shop.tsv").write_text("Item\tType\tBonus\tPrice\nPike\tWeapon\t+2\t15\n")
    run(f"import party.csv shop.tsv --system {GITS} -o out.yaml")
    [ada] = printgen.stats("out.yaml")["pregens"]
    assert (ada["knacks"], ada["attack"], ada["slots_used"]) == (["A", "B", "C"], 4, 3)


def test_a_cell_merged_down_is_every_rows(imported):
    rows = [["Cave monsters"], ROWS[0], ["Rat", 1, 7, 8], ["Bat", 2, None, None]]
    both = [("Rat", 1, 2, 8, 1), ("Bat", 2, 2, 8, 1)]
    monsters, said = imported(xlsx(rows, "A1:E1", "C3:C4", "D3:D4"))
    assert (monsters, "warning" in said) == (both, False)
    spanned = '<table:table-cell table:number-rows-spanned="2" office:value-type="float" office:value="{}"/>'
    covered = ["<table:covered-table-cell/>"] * 2
    rows[2:] = [["Rat", 1, spanned.format(7), spanned.format(8)], ["Bat", 2, *covered]]
    assert imported(ods(rows), "--force")[0] == both


def test_a_cell_merged_across_is_named(imported):
    _, said = imported(xlsx([*ROWS, ["Rat", 1, 7]], "C4:D4"))
    assert "row 4, column D: this ML is merged" in said


@pytest.mark.parametrize(
    ("save", "cell", "says"),
    [
        (xlsx, "#REF!", "the error #REF!"),
        (xlsx, "=C2+1", "saved with no value"),
        (ods, '<table:table-cell table:formula="of:=1/0" calcext:value-type="error"/>', "an error"),
        (ods, '<table:table-cell table:formula="of:=1+1"/>', "saved with no value"),
        (lambda rows: csv(CSV + "Rat,1,7,#DIV/0!"), None, "the error #DIV/0!"),
    ],
)
def test_a_cell_with_no_value_skips_its_row(imported, save, cell, says):
    monsters, said = imported(save([*ROWS, ["Rat", 1, 7, cell]]))
    assert monsters == RIGHT
    assert "row 4, column D: this row was skipped" in said
    assert says in said


@pytest.mark.parametrize("cell", [datetime.date(2026, 1, 6), datetime.time(1, 30), "06-Jan", 0.25])
def test_words_that_the_spreadsheet_has_changed(imported, cell):
    _, said = imported(xlsx([["Name", "HD", "AC", "Notes"], ["Rat", 1, 7, cell]]))
    assert "row 2, column D" in said


def test_a_hidden_sheet_is_named_and_left_out(imported):
    book = openpyxl.load_workbook(xlsx(ROWS))
    old = book.copy_worksheet(book.active)
    old.title, old.sheet_state, old["A2"] = "Old", "hidden", "Draft"
    book.save("in.xlsx")
    monsters, said = imported("in.xlsx")
    assert monsters == RIGHT
    assert 'sheet "Old", row 1, column A: this sheet is hidden' in said


def test_stray_quotes_swallow_no_row(imported):
    head = "Name,HD,AC,Notes\n"
    monsters, said = imported(csv(head + 'Nit,1,9,"Small\nRat,1,7,"Big, grey"\nEel,2,5,Two feet"\n'))
    assert [each[0] for each in monsters] == ["Nit", "Rat", "Eel"]
    assert "row 2, column D" in said
    monsters, said = imported(
        csv(head + 'Nit,1,9,"Small.\nQuick, sly, mean, and hungry"\n"Mud\nHag",1,9,\n'), "--force"
    )
    assert (len(monsters), "warning" in said) == (2, False)


def test_charges_that_are_no_number_are_kept_as_a_note(run):
    Path("gear.csv").write_text("Name,Charges\nRod,3\nWand,1d6\n")
    text = run("import gear.csv --system dwait --as gear").stdout
    assert "name: Rod\n    charges: 3" in text
    assert 'name: Wand\n    notes: "Charges: 1d6"' in text


def formatted(rows, change):
    book = openpyxl.load_workbook(xlsx(rows))
    change(book.active)
    book.save("in.xlsx")
    return "in.xlsx"


def test_a_number_is_what_its_cell_shows(imported):
    def with_no_decimals(sheet):
        sheet["B2"].number_format = "0"

    found, _ = imported(formatted([["Name", "HD", "AC"], ["Hag", 2.6, 5]], with_no_decimals))
    assert found[0][:2] == ("Hag", 3)


def test_hidden_rows_and_columns_are_left_out_with_a_warning(imported):
    def hide(sheet):
        sheet.row_dimensions[3].hidden = sheet.column_dimensions["D"].hidden = True

    rows = [["Name", "HD", "AC", "Notes"], ["Hag", 2, 5, "ZZ"], ["Imp", 1, 7, ""]]
    found, said = imported(formatted(rows, hide))
    assert [each[0] for each in found] == ["Hag"] and "ZZ" not in Path("out.yaml").read_text()
    assert "this row is hidden" in said and "this column is hidden" in said


def test_a_price_is_read_only_in_the_games_own_coin(run):
    def in_silver(sheet):
        sheet["B4"].number_format = '0 "sp"'

    rows = [["Name", "Cost"], ["Pie", "5 cp"], ["Lute", "5 gp"], ["Fife", 5]]
    said = run(f"import {formatted(rows, in_silver)} --system {GITS} --as gear").output
    assert said.count("cost: 5") == 1 and said.count("[price]") == 2
    assert all(f"name: {name}" in said for name in ("Pie", "Lute", "Fife"))


@pytest.mark.parametrize(
    ("header", "cell", "says"),
    [
        ("Attacks", "1/1/2002", "into a date"),
        ("Notes", "#BEZUG!", "the error"),
        ("Notes", "#ЗНАЧ!", "the error"),
    ],
)
def test_a_date_or_an_error_in_any_column_and_language_is_a_warning(imported, header, cell, says):
    found, said = imported(csv(f"Name,HD,AC,{header}\nHag,2,5,{cell}\nImp,1,7,Bite\n"))
    assert [each[0] for each in found] == ["Imp"] and says in said


def test_a_formula_whose_result_is_empty_text_is_an_empty_cell(imported):
    empty = '<table:table-cell table:formula="of:=&quot;&quot;"><text:p/></table:table-cell>'
    found, _ = imported(ods([["Name", "HD", "AC", "Qty"], ["Hag", 2, 5, empty]]))
    assert found == [("Hag", 2, 4, None, 1)]


def test_fractions_are_read_as_they_are_shown_and_rows_that_are_no_entry_are_named(imported):
    book = openpyxl.load_workbook(
        xlsx([["Name", "HD", "AC"], ["Imp", 0.5, 7], ["Hob", 2.5, 6], [None, 2, 6], ["Total", 5, 19]])
    )
    book.active["B2"].number_format, book.active["B3"].number_format = "# ?/?", "# ?/2"
    book.save("in.xlsx")
    monsters, said = imported("in.xlsx", "--ac descending")
    assert [each[:3] for each in monsters] == [("Imp", 0, 2), ("Hob", 2, 3)]
    written = Path("out.yaml").read_text()
    assert "# Imp | 1/2 | 7" in written and "# Hob | 2 1/2" in written
    assert "row 4, column A: this row was skipped: it has no name" in said and "looks like a total" in said
