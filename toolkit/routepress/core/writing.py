"""Every file is written here: whole or not at all, never over an input, and only where it was aimed."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from types import TracebackType
from typing import Self

from routepress.core.errors import Location, refusal
from routepress.core.inputs import Inputs, refuse_if_changed, refuse_to_replace_input

_CHOOSE_A_FOLDER = "Choose a folder that you can write to and that has room."
_CLOSE_IT = "If it is open in a PDF viewer or a spreadsheet, close it and try again."


@contextmanager
def _explained(path: Path, mend: str = _CHOOSE_A_FOLDER) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        cause = error.strerror.lower() if error.strerror else str(error)
        message = f"cannot write this file: {cause}. {mend}"
        raise refusal("cannot-write", message, Location(str(path))) from error


class Batch:
    """Files that appear together when the `with` block ends well. A failure leaves the earlier files.

    No link may lead a file out of `folders`, or with none given, out of the folder that its path names.
    Nothing is written if a file of `made_from` has changed since it was read.
    `check` is called once the files are in place. If it raises, the earlier files come back.
    """

    def __init__(
        self, *folders: Path, made_from: Inputs | None = None, check: Callable[[], None] | None = None
    ) -> None:
        self._check = check
        self._folders = folders
        self._made_from = made_from or {}
        self._drafts: dict[Path, Path] = {}
        self._backups: dict[Path, Path] = {}
        self._new_folders: list[Path] = []

    def write(self, path: Path, content: bytes | str) -> None:
        """An output, which never replaces a file that this run read."""
        refuse_to_replace_input(path, self._made_from)
        self.edit(path, content)

    def edit(self, path: Path, content: bytes | str) -> None:
        """A new version of a file that this run read, and that the user asked to have changed."""
        target = self._target(path)
        with _explained(path):
            if target.exists() and not target.is_file():
                raise OSError("something that is not a plain file has its name")
            _raise_if_under_a_file(target)
            self._new_folders += reversed([folder for folder in target.parents if not folder.exists()])
            target.parent.mkdir(parents=True, exist_ok=True)
            draft = self._drafts.setdefault(target, _hidden_beside(target))
            draft.write_bytes(_encoded(content, path))
            if target.exists():
                draft.chmod(target.stat().st_mode)

    def _target(self, path: Path) -> Path:
        """Through a link to its target, so that the link survives."""
        target = Path(os.path.realpath(path))
        if not any(target.is_relative_to(os.path.realpath(aim)) for aim in self._folders or [path.parent]):
            message = (
                f"a link leads from here out of the folder, to {target}, so nothing was written. "
                "Remove the link, or name the place that it leads to."
            )
            raise refusal("outside-folder", message, Location(str(path)))
        return target

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: type | None, error: BaseException | None, trace: TracebackType | None) -> None:
        try:
            if error is None:
                self._back_up()
                refuse_if_changed(self._made_from)
                self._put_in_place()
        finally:
            for spare in (*self._drafts.values(), *self._backups.values()):
                with suppress(OSError):
                    spare.unlink()
            for folder in reversed(self._new_folders):
                with suppress(OSError):  # one that holds anything stays
                    folder.rmdir()

    @property
    def _may_need_undoing(self) -> bool:
        return len(self._drafts) > 1 or self._check is not None

    def _back_up(self) -> None:
        """Copies, so that each file keeps its name throughout."""
        from shutil import copy2

        for target in filter(Path.exists, self._drafts if self._may_need_undoing else ()):
            with _explained(target, f"{_CLOSE_IT} {_CHOOSE_A_FOLDER}"):
                copy2(target, self._backups.setdefault(target, _hidden_beside(target)))

    def _put_in_place(self) -> None:
        try:
            for target, draft in self._drafts.items():
                with _explained(target, f"{_CLOSE_IT} No file was changed."):
                    draft.replace(target)
            if self._check:
                self._check()
        except BaseException:
            if self._may_need_undoing:
                self._roll_back()
            raise

    def _roll_back(self) -> None:
        replaced = [target for target, draft in self._drafts.items() if not draft.exists()]
        # Taken off the list first: a copy that cannot be put back must not be tidied away.
        backups = {target: self._backups.pop(target, None) for target in replaced}
        stuck = []
        for target, backup in backups.items():
            try:
                backup.replace(target) if backup else target.unlink()
            except OSError:
                stuck.append(f"{target} is new" + (f", and the earlier one is {backup}" if backup else ""))
        if stuck:
            message = f"writing failed, and could not all be undone: {'; '.join(stuck)}. {_CLOSE_IT}"
            raise refusal("cannot-write", message)


def _raise_if_under_a_file(target: Path) -> None:
    if blocker := next((folder for folder in target.parents if folder.is_file()), None):
        raise OSError(f"{blocker.name} is a file, where a folder should be")


def _hidden_beside(target: Path) -> Path:
    return target.with_name(f".{os.getpid()}-{os.urandom(6).hex()}.part")


def _encoded(content: bytes | str, path: Path) -> bytes:
    """Excel shows a table's accents only if a byte-order mark says that it is UTF-8."""
    if isinstance(content, bytes):
        return content
    return content.encode("utf-8-sig" if path.suffix.lower() == ".csv" and not content.isascii() else "utf-8")


def write_file(path: Path, content: bytes | str) -> None:
    with Batch() as batch:
        batch.write(path, content)


def refuse_unless_folder(path: Path) -> None:
    """The folder of `path` must be one that can be written to, or be free to be made."""
    target = Path(os.path.realpath(path))
    with _explained(path):
        _raise_if_under_a_file(target)
        if not os.access(next(filter(Path.exists, target.parents)), os.W_OK):
            raise OSError("permission denied")


def refuse_to_overwrite(path: Path, mend: str) -> None:
    """For files that a user may have edited."""
    refuse_to_replace_input(path)
    if os.path.lexists(path):
        raise refusal("file-exists", f"this file is already there. {mend}", Location(str(path)))
