"""Whatever happens to the files, the run is not lost."""

import errno
import re
from pathlib import Path
from random import Random

import pytest

from newsies_solo.errors import NewsiesError
from newsies_solo.storage.packing import pack, unpack
from newsies_solo.storage.profile import Profile
from newsies_solo.storage.run_store import RunStore
from tests.samples import cli, resume_run, start_run, texts


@pytest.fixture
def kept(saves, errand):
    """A closed run, waiting at a chit prompt."""
    run = start_run(saves, errand)
    for answer in ("gate.knock", "gate.knock", "how:gate.climb", "who:fred"):
        run.answer(answer)
    run.close()
    return run


def rewrite(file, change):
    data = change(file.read_bytes())
    assert data != file.read_bytes()
    file.write_bytes(data)
    return data


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[: len(data) // 2],
        lambda data: data[: data.rindex(b"\n[")],
        lambda data: b"\xff\x00" * 99,
        lambda data: data.replace(b"decisions = 4", b"decisions = 7"),
        lambda data: data[:-40] + data[-40:].swapcase(),
        lambda data: data.replace(b"Danny", b"\\u001b[2J"),
        lambda data: data.replace(b"format = 2", b'format = "one"'),
    ],
)
def test_a_damaged_save_falls_back_says_so_and_is_kept(saves, kept, damage):
    bad = rewrite(kept.folder / "save.toml", damage)
    run = resume_run(saves)
    assert (run.prompt, run.game.state) == (kept.prompt, kept.game.state)
    assert "save.toml cannot be read" in texts(run.opening)
    assert (kept.folder / "save.damaged-1.toml").read_bytes() == bad


def test_a_missing_save_is_rebuilt_from_the_history(saves, kept):
    (kept.folder / "save.toml").unlink()
    assert resume_run(saves).prompt == kept.prompt


@pytest.mark.parametrize(
    "resaved", [lambda data: b"\xef\xbb\xbf" + data, lambda data: data.replace(b"\n", b" \r\n")]
)
def test_files_that_an_editor_has_resaved_are_as_good(saves, kept, resaved):
    for name in ("save.toml", "history.jsonl"):
        rewrite(kept.folder / name, resaved)
    run = resume_run(saves)
    assert (run.prompt, run.journal()) == (kept.prompt, kept.journal())
    assert "cannot be read" not in texts(run.opening)


@pytest.mark.parametrize(
    "damage", [lambda data: b"", lambda data: data[:-30], lambda data: b"\xff{" * 500]
)
def test_a_damaged_history_never_blocks_a_resume(saves, kept, damage):
    rewrite(kept.folder / "history.jsonl", damage)
    run = resume_run(saves)
    assert run.prompt == kept.prompt
    for answer in ("keep", "gate.knock"):
        run.answer(answer)
    run.undo()
    run.undo()
    assert run.prompt == kept.prompt


def test_with_both_files_damaged_the_message_names_the_file(saves, kept):
    for name in ("save.toml", "history.jsonl"):
        (kept.folder / name).write_text("[[[")
    with pytest.raises(NewsiesError, match=r"save\.toml cannot be read: it is not valid TOML"):
        resume_run(saves)
    assert (kept.folder / "save.toml").read_text() == "[[["


def test_any_mutated_save_resumes_or_raises_our_own_error(saves, kept):
    (kept.folder / "history.jsonl").unlink()
    good, resumed = (kept.folder / "save.toml").read_text().split("\n"), 0
    body = unpack(good[-2].split("'")[1]).decode()
    for seed in range(150):
        luck, lines = Random(seed), list(good)
        at = luck.randrange(len(lines))
        value = luck.choice(['"x"', "-1", "0", "[]", "{}", '""', "99999999999"])
        lines[at] = luck.choice(["", f"{lines[at].partition('=')[0]}= {value}"])
        if seed % 3:
            lines, found = list(good), luck.choice([*re.finditer(r'(?<=:)("[^"]*"|\d+)', body)])
            mutated = body[: found.start()] + value + body[found.end() :]
            lines[-2] = f"packed = '{pack(mutated.encode())}'"
        (kept.folder / "save.toml").write_text("\n".join(lines))
        (kept.folder / "history.jsonl").unlink(missing_ok=True)
        ran = cli("resume", typed="1\nsheet\n1\n")
        assert ran.status in (0, 1), (seed, ran.err)
        resumed += not ran.status
    assert 0 < resumed < 150


def test_a_save_from_a_newer_version_is_refused_untouched(saves, kept):
    newer = rewrite(
        kept.folder / "save.toml", lambda data: data.replace(b"format = 2", b"format = 3")
    )
    with pytest.raises(NewsiesError, match="needs a newer newsies-solo"):
        resume_run(saves)
    assert (kept.folder / "save.toml").read_bytes() == newer


def test_one_bad_run_never_hides_the_others(saves, errand, kept):
    good = start_run(saves, errand, "mary")
    (kept.folder / "save.toml").write_text("oh dear")
    listing = cli("saves").out
    assert all(words in listing for words in (good.folder.name, "Mary", "(damaged)"))


def test_a_full_disk_warns_once_and_play_and_undo_go_on(saves, errand, monkeypatch):
    run, really_open = start_run(saves, errand), Path.open

    def full(path, mode="r", *args, **more):
        if mode[0] in "wa":
            raise OSError(errno.ENOSPC, "No space left on device")
        return really_open(path, mode, *args, **more)

    with monkeypatch.context() as disk:
        disk.setattr(Path, "open", full)
        assert "not being saved: No space left" in texts(run.answer("gate.knock"))
        assert "saved" not in texts(run.answer("gate.knock"))
        run.undo()
    assert "being saved again" in texts(run.answer("gate.knock"))
    run.close()
    assert texts(resume_run(saves).journal()).count("Nobody comes") == 2


def test_a_folder_that_cannot_be_made_warns_and_play_goes_on(tmp_path, errand):
    (tmp_path / "file").write_text("")
    ran = cli("play", errand, "--hero", "anne", "--saves-dir", tmp_path / "file/saves", typed="3\n")
    assert ran.status == 0
    assert "not being saved" in ran.out
    assert "Rufus" in ran.out
    assert "was not saved" in ran.err


@pytest.mark.parametrize(
    "name", ["[/x]", "<b>", "{hero}", "../x", "Zoë", "小明", "CON", "a/b\\c", "."]
)
def test_any_name_stays_text_and_inside_the_saves_folder(tmp_path, saves, errand, name):
    start_run(saves, errand).save_as(name)
    found = RunStore(saves).find(name)
    assert (found.name, found.folder.parent) == (name, saves)
    assert {path.name for path in tmp_path.iterdir()} == {"saves", "errand"}
    assert name in cli("saves").out


def test_unreadable_settings_are_set_aside_before_they_are_replaced(saves):
    saves.mkdir()
    (saves / "settings.toml").write_text('format = 1\ntheme = "plaid"')
    profile = Profile(saves)
    assert "theme" in profile.warnings[0]
    profile.settings.theme = "light"
    profile.save_settings()
    assert "plaid" in (saves / "settings.unread-1.toml").read_text()
    assert Profile(saves).settings.theme == "light"
