"""Small zips, made as people and their tools make them."""

import warnings
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo


def zip_of(file, members, method=ZIP_DEFLATED):
    """`members` is a dict, or pairs, of names or ZipInfos and their contents."""
    with ZipFile(file, "w", method) as archive, warnings.catch_warnings():
        warnings.simplefilter("ignore")  # Of a name that is written twice.
        for name, content in members.items() if isinstance(members, dict) else members:
            archive.writestr(name, content)
    return file


def of_kind(name, mode):
    member = ZipInfo(name)
    member.external_attr = mode << 16
    return member


def all_in(folder):
    """Everything under a folder, to be compared later."""
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}
