"""Files that commands write."""

from pathlib import Path

from castlewall.errors import PuzzleError


def check_output(path: Path, *suffixes: str) -> None:
    """Refuse a file's name before any slow work is done for it."""
    if path.suffix.lower() not in suffixes:
        raise PuzzleError(f"the name {str(path)!r} must end in {' or '.join(suffixes)}")
    if not path.parent.is_dir():
        raise PuzzleError(f"there is no folder {str(path.parent)!r} to write in")


def save(path: Path, data: bytes) -> None:
    try:
        path.write_bytes(data)
    except OSError as error:
        raise PuzzleError(f"cannot write {str(path)!r}: {error.strerror}") from None


def make_folder(path: Path) -> None:
    try:
        path.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise PuzzleError(f"cannot make the folder {str(path)!r}: {error.strerror}") from None
