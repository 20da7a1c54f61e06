"""Reports, pictures and spreadsheets, with names that try to be more than text."""

import base64
import re
from html.parser import HTMLParser
from xml.etree import ElementTree

import pytest

from tests.games.penguin_plunge.positions import NAME, small_board
from tests.lab.test_simulate import rows_of
from tidebox import lab
from tidebox.lab.output_files import writing

TITLE = "<script>a()</script> [/b] {{7*7}}"
FORMULA = "=1+1"
PRICE = "$å^$<&"


@pytest.fixture
def board(tmp_path):
    changes = {"Two Puddles": TITLE, '"blue"': f'"{FORMULA}"', "blue =": f'"{FORMULA}" ='}
    changes |= {'"pink"': f'"{PRICE}"', "pink =": f'"{PRICE}" ='}
    (tmp_path / "board.toml").write_text(small_board(changes), encoding="utf-8")
    return tmp_path / "board.toml"


class Parsed(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.addresses, self.text = set(), [], []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.addresses += [value for key, value in attributes if key in ("src", "href")]

    def handle_data(self, data):
        self.text.append(data)


def lettering(svg):
    return [text.text for text in ElementTree.fromstring(svg).findall(".//{*}text")]


def test_a_report_stands_alone_and_names_stay_text_in_it(board, tmp_path):
    run = lab.simulate(NAME, "easy,easy", board=board, games=8, workers=1)
    run.write_report(tmp_path / "report.html")
    page = Parsed((tmp_path / "report.html").read_text("utf-8"))
    assert "script" not in page.tags
    assert {TITLE, FORMULA, PRICE} <= set(page.text)
    assert all(address.startswith("data:") for address in page.addresses)
    wins, *_, heat = (lettering(base64.b64decode(a.partition(",")[2])) for a in page.addresses[1:])
    assert {FORMULA, PRICE} <= set(wins)
    shares = [float(text[:-1]) for text in heat if re.fullmatch(r"\d+\.\d%", text)]
    assert (len(shares), sum(shares)) == (13, pytest.approx(100, abs=0.7))
    assert all(name in str(run) for name in (TITLE, FORMULA, PRICE))


def test_names_stay_text_in_a_spreadsheet(board, tmp_path):
    lab.simulate(NAME, "random,random", board=board, games=4, workers=1, csv=tmp_path / "a.csv")
    rows = rows_of(tmp_path / "a.csv")
    assert {row["colours"] for row in rows} == {f"'{FORMULA}|{PRICE}", f"'{PRICE}|{FORMULA}"}
    assert {row["winning_colours"] for row in rows} <= {f"'{FORMULA}", f"'{PRICE}"}
    assert (tmp_path / "a.csv").read_text("utf-8").startswith("\ufeff")


def test_printed_rows_are_utf_8_whatever_the_console_is(run, board):
    flags = "--board board.toml --games 1 --workers 1 --csv -"
    printed = run("simulate", NAME, *flags.split(), PYTHONIOENCODING="cp1252").stdout
    assert printed.startswith('\ufeff"game"')
    assert PRICE in printed


def test_a_board_is_drawn_with_every_name(in_process, board, tmp_path):
    assert in_process("board", "draw", "board.toml") == (0, "The picture is in board.svg.\n", "")
    drawn = lettering((tmp_path / "board.svg").read_bytes())
    assert {TITLE, FORMULA, PRICE, "east", "west", "mid", *"abcdefgh"} <= set(drawn)
    in_process("board", "draw", "board.toml", "Board.PNG")
    assert (tmp_path / "Board.PNG").read_bytes().startswith(b"\x89PNG")


def test_a_faulty_board_has_every_fault_listed_and_is_drawn_with_them(in_process, tmp_path):
    faults = {"per_pond": "per_pnod", "b = { x = 400": "b = { x = 210", "x = 0,": "x = 1.000,"}
    (tmp_path / "a.toml").write_text(small_board(faults))
    status, _, listed = in_process("board", "check", "a.toml")
    assert status == 2
    assert [line[:31] for line in listed.splitlines()] == [
        "Error: a.toml: penguins: there ",
        "Error: a.toml: 'a' and 'b' over",
        "Warning: a.toml: ponds.west.x: ",
    ]
    assert in_process("board", "draw", "a.toml") == (0, "The picture is in a.svg.\n", listed)
    drawn = lettering((tmp_path / "a.svg").read_bytes())
    assert "2. 'a' and 'b' overlap. Move them apart." in drawn
    assert [drawn.count(number) for number in "123"] == [0, 2, 1]


@pytest.mark.parametrize(
    ("picture", "cause"),
    [("a.doc", ".svg, .png or .pdf"), ("board.toml", "overwritten"), ("no/a.svg", "no folder")],
)
def test_a_picture_that_cannot_be_written_is_refused(in_process, board, picture, cause):
    status, _, error = in_process("board", "draw", "board.toml", picture)
    assert (status, cause in error) == (2, True)
    assert list(board.parent.iterdir()) == [board]


def test_a_run_that_fails_leaves_an_older_file_whole(tmp_path):
    def write():
        with writing(tmp_path / "a.csv") as file:
            file.write("newer")
            raise OSError(28, "No space left on device")

    (tmp_path / "a.csv").write_text("older")
    with pytest.raises(ValueError, match=r"a\.csv cannot be written: No space left"):
        write()
    assert [path.read_text() for path in tmp_path.iterdir()] == ["older"]
