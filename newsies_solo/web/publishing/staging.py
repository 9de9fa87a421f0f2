"""Gathers the sources that a browser needs, laid out as an installed copy has them."""

import shutil
from pathlib import Path

from newsies_solo.rules.rule_sets import RuleSet
from newsies_solo.scenario.loading.sharing.parcel import is_part
from newsies_solo.web.published import LISTED
from newsies_solo.web.publishing.bill import Bill
from newsies_solo.wording.rulebook import manual_file

_PACKAGE = Path(__file__).parents[2]
_NOT_FOR_A_BROWSER = (
    *("cli", "tui", "plain", "playtest", "scenarios", "__main__.py", "__pycache__", ".*"),
    *("page", "worker", "publishing", "serving.py", "previewing.py", "page_files.py"),
)


def stage(folder: Path, bill: Bill, packages: Path) -> None:
    """Raises OSError."""
    shutil.copytree(
        packages,
        folder,
        ignore=shutil.ignore_patterns(
            "bin", "*.pyi", "v1", "RECORD", "METADATA", "direct_url.json"
        ),
    )
    package = folder / _PACKAGE.name
    shutil.copytree(_PACKAGE, package, ignore=shutil.ignore_patterns(*_NOT_FOR_A_BROWSER))
    for rules in RuleSet:
        shutil.copyfile(manual_file(rules), package / "wording" / rules.words.manual)
    (package / LISTED).parent.mkdir()
    (package / LISTED).write_text("\n".join(bill.listed), "utf-8", newline="\n")
    for source in bill.shipped:
        shutil.copytree(source, package / "scenarios" / source.name, ignore=_all_but_parts)
    for parcel in bill.own:
        parcel.write(folder / "adventures" / parcel.id)


def _all_but_parts(folder: str, names: list[str]) -> list[str]:
    return [name for name in names if not (is_part(name) or Path(folder, name).is_dir())]
