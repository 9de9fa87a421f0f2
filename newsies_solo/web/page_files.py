"""The files of the page, which are the same whether it is served or published."""

from pathlib import Path

MEDIA_TYPES = {
    "html": "text/html",
    "css": "text/css",
    "js": "text/javascript",
    "svg": "image/svg+xml",
    "json": "application/json",
    "txt": "text/plain",
}
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "worker-src 'self'; base-uri 'none'; form-action 'none'"
)
_FOLDER = Path(__file__).with_name("page")


def page_files(entry: str, folder: str = "") -> dict[str, bytes]:
    """By their paths in a site. `entry` is the script that says how the page reaches the door.

    The index looks for the rest in `folder`.
    """
    files = {
        file.relative_to(_FOLDER).as_posix(): file.read_bytes()
        for file in sorted(_FOLDER.rglob("*"))
        if file.suffix[1:] in MEDIA_TYPES
    }
    index = files["index.html"].decode().format(policy=POLICY, entry=entry, folder=folder)
    return files | {"index.html": index.encode()}
