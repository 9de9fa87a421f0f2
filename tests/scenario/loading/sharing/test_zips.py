import random
import stat
import struct
from zipfile import ZIP_BZIP2

import pytest

from newsies_solo.errors import NewsiesError
from newsies_solo.scenario import limits
from newsies_solo.scenario.loading.headings import Heading
from newsies_solo.scenario.loading.sharing import zips
from newsies_solo.scenario.loading.sharing.editions import are_alike, are_editions, is_older
from newsies_solo.scenario.loading.sharing.names import id_for
from newsies_solo.scenario.loading.sharing.zips import read_zip
from tests.samples import ERRAND
from tests.zips import of_kind, zip_of

FILES = {"scenario.toml": ERRAND, "README.md": "Hello", "city/scenario.toml": "x"}
LITTER = {"._scenario.toml": "\0", ".DS_Store": "", "Icon\r": "", "_drafts/a.toml": ERRAND}


def under(top, files=FILES):
    return {top + name: text for name, text in files.items()}


@pytest.mark.parametrize(
    ("name", "members"),
    [
        ("x.zip", {"My Story/": ""} | under("My Story/", FILES | LITTER)),
        ("x.zip", under("my_story/") | {"__MACOSX/my_story/._scenario.toml": "\0"}),
        ("My Story (1).ZIP", FILES | {"cover.png": "\0" * 2_000_000}),
        ("my-story-1.2.zip", under("./")),
        ("x.zip", {name.replace("/", "\\"): text for name, text in under("My Story/").items()}),
        ("x.zip", under("my-story-main/") | {"my-story-main/.github/ci.yml": ""}),
        ("x.zip", under("repo-main/my_story/") | {"repo-main/pyproject.toml": ""}),
        ("x.zip", under("my_story/") | under("my_story/old/") | under("_draft/")),
    ],
)
def test_zips_as_people_make_them_give_one_parcel(tmp_path, name, members):
    parcel = read_zip(zip_of(tmp_path / name, members))
    assert parcel == ("my_story", {name: text.encode() for name, text in FILES.items()})


@pytest.mark.parametrize(
    ("more", "cause"),
    [
        ([("../out.toml", "")], "leads out"),
        ([("s\\..\\..\\out.toml", "")], "leads out"),
        ([("/out.toml", "")], "leads out"),
        ([("C:out.toml", "")], "leads out"),
        ([(of_kind("s/a.toml", stat.S_IFLNK), "elsewhere")], "is a link"),
        ([(of_kind("s/a.toml", stat.S_IFCHR), "")], "is a device"),
        ([("s/scenario.toml", "")], "twice"),
        ([("s/a.toml", ""), ("s/A.TOML", "")], "one file on Windows"),
        ([("s/Aux.toml", "")], "Windows keeps"),
        ([("s/a:b.toml", "")], "allows ':'"),
        ([("s/\x1b[2J.toml", "")], r"'\\x1b\[2J.toml' needs another name"),
        ([("s/" + "a/" * 30 + "b", "")], "folders deep"),
        ([("s/a.toml", " " * (limits.FILE_BYTES + 1))], "at most 1,000,000 bytes"),
        ([(f"s/{n}.toml", " " * limits.FILE_BYTES) for n in range(10)], "10,000,000 bytes"),
        ([(f"s/city/{n}.toml", "") for n in ("scenario", *range(199))], "at most 200 files"),
        ([(f"s/{n}.png", "") for n in range(zips.MOST_MEMBERS)], "at most 5,000 files"),
        ([("t/scenario.toml", "")], "several scenarios"),
        ([("s/act2/attic.toml", "[scenes.attic]")], "x.zip/act2/attic.toml: .* in a subfolder"),
        ([("s/attic.toml.txt", "")], "does not end in .toml"),
    ],
)
def test_what_is_unsafe_or_unclear_is_refused_with_its_cause(tmp_path, more, cause):
    with pytest.raises(NewsiesError, match=cause):
        read_zip(zip_of(tmp_path / "x.zip", [("s/scenario.toml", ERRAND), *more]))


@pytest.mark.parametrize(
    ("members", "cause"),
    [({}, "no scenario.toml"), ({"Scenario.toml": ""}, "Rename"), ({"a.zip": ""}, "'a.zip'")],
)
def test_a_zip_of_no_scenario_says_what_it_holds(tmp_path, members, cause):
    with pytest.raises(NewsiesError, match=cause):
        read_zip(zip_of(tmp_path / "x.zip", members))


@pytest.mark.parametrize(
    ("offset", "value", "cause"),
    [(8, b"\x01\x00", "password"), (24, struct.pack("<I", 10), "damaged"), (46, b"\x82", "UTF-8")],
)
def test_a_header_that_locks_or_lies_is_refused(tmp_path, offset, value, cause):
    file = zip_of(tmp_path / "x.zip", {"scenario.toml": " " * 3_000_000})
    content = bytearray(file.read_bytes())
    at = content.index(b"PK\x01\x02") + offset
    content[at : at + len(value)] = value
    file.write_bytes(content)
    with pytest.raises(NewsiesError, match=cause):
        read_zip(file)


def test_a_method_that_cannot_be_bounded_and_a_huge_zip_are_refused(tmp_path, monkeypatch):
    file = zip_of(tmp_path / "x.zip", FILES, ZIP_BZIP2)
    with pytest.raises(NewsiesError, match="unusual way"):
        read_zip(file)
    monkeypatch.setattr(zips, "MOST_BYTES", 100)
    with pytest.raises(NewsiesError, match="at most 100 bytes"):
        read_zip(file)


def test_any_damage_gives_the_true_files_or_our_own_error(tmp_path):
    file = zip_of(tmp_path / "x.zip", under("s/"))
    parcel = read_zip(file)
    whole, luck, refused = file.read_bytes(), random.Random(1), 0
    for _ in range(200):
        content = bytearray(whole)
        content[luck.randrange(len(whole))] = luck.randrange(256)
        file.write_bytes(content)
        try:
            assert read_zip(file) == parcel
        except NewsiesError:
            refused += 1
    assert refused > 100


@pytest.mark.parametrize(
    ("name", "title", "made"),
    [
        ("hat-main (2)", "Hat", "hat"),
        ("the-spanish-main", "The Spanish Main", "the_spanish_main"),
        ("hat - Copy", "Hat", "hat"),
        ("hat_v2", "Hat 2", "hat"),
        ("hat 2", "Hat", "hat_2"),
        ("Cafe\u0301", "", "café"),
        ("CON", "", "con_story"),
        ("...", "The Hat", "the_hat"),
        ("x" * 300, "", "x" * 60),
    ],
)
def test_an_id_is_safe_and_stays_the_same_when_packed_again(name, title, made):
    assert id_for(name, title) == made == id_for(made, title)


def test_editions_are_told_from_other_adventures():
    assert are_alike("The Hat", "the hat (revised)")
    assert are_alike("The Judges Hat", "The Judge's Hat")
    assert not are_alike("The Hat", "The Cat")
    assert not are_alike("The Long Winter, part 1", "The Long Winter, part 2")
    assert not are_editions(Heading(title="Pies"), Heading(title="Pies", extends="streets"))
    assert is_older("1.9", than="v1.10")
    assert is_older("2.0-beta", than="2")
    assert not is_older("2", than="2.0")
    assert not is_older("", than="2")
