"""The ratings here are test values. None is a person's."""

import csv

import pytest
from conftest import command

from unparser import InputError
from unparser.ratings import summary, write_sheets

OUTPUTS = {"good-system": ["fine one", "fine two"], "bad-system": ["=poor, one", "poor; two"]}


@pytest.fixture
def sheets(tmp_path):
    write_sheets(OUTPUTS, ["true one", "true two"], 100, 1, tmp_path / "sheets")
    return tmp_path / "sheets"


def filled(sheets, name, ratings, delimiter=","):
    title, header, *rows = csv.reader((sheets / f"{name}.csv").open(encoding="utf-8-sig"))
    rows = [[*row[:-1], next(v for word, v in ratings.items() if word in row[-2])] for row in rows]
    path = sheets.parent / f"{name} {ratings['fine']}.csv"
    with path.open("w", newline="") as file:
        csv.writer(file, delimiter=delimiter).writerows([title, [], header, *rows, ["", "", ""]])
    return path


def test_the_sheets_are_blind_and_hold_no_formula(sheets):
    for name in ("readability", "meaning"):
        text = (sheets / f"{name}.csv").read_text(encoding="utf-8-sig")
        assert "system" not in text
        assert "HUMAN" not in text
        assert "'=poor" in text


def test_a_harsh_rater_counts_like_a_kind_one(sheets):
    files = [
        filled(sheets, "meaning", {"fine": "90", "poor": "70"}),
        filled(sheets, "meaning", {"fine": "30,5", "poor": "0"}, ";"),
        filled(sheets, "readability", {"fine": "60", "poor": "", "true": "80"}, "\t"),
    ]
    lines = command("ratings", "--key", sheets / "key.csv", *files).stdout.splitlines()
    assert [line.split("\t") for line in lines[1:]] == [
        ["readability", "HUMAN", "80.0", "1.000", "2", "2"],
        ["readability", "good-system", "60.0", "-1.000", "2", "2"],
        ["meaning", "good-system", "60.2", "1.000", "2", "4"],
        ["meaning", "bad-system", "35.0", "-1.000", "2", "4"],
    ]


@pytest.mark.parametrize(
    ("rating", "message"), [("", "no rating"), ("101", "not a rating"), ("nan", "not a rating")]
)
def test_a_bad_sheet_is_refused(sheets, rating, message):
    with pytest.raises(InputError, match=message):
        list(summary(sheets / "key.csv", [filled(sheets, "meaning", {"fine": rating, "": ""})]))
