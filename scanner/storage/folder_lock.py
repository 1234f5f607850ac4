"""Keeps two scanners out of one save folder."""

import fcntl
import os
from pathlib import Path


class Busy(Exception):
    """Another scanner has these saves open."""


class FolderLock:
    """A lock on the folder itself: that works on a read-only disk, and ends with the process."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._descriptor: int | None = None

    def take(self) -> None:
        """Make the folder if it has gone, and lock it if it is new. Raises Busy or OSError."""
        self._folder.mkdir(parents=True, exist_ok=True)
        held = self._descriptor
        if held is not None and os.path.samestat(os.fstat(held), self._folder.stat()):
            return
        self.release()
        descriptor = os.open(self._folder, os.O_RDONLY)
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except OSError as error:
            os.close(descriptor)
            if isinstance(error, BlockingIOError):
                raise Busy(f"another crime-scanner is using the saves in {self._folder}") from None
            raise
        self._descriptor = descriptor

    def release(self) -> None:
        if self._descriptor is not None:
            os.close(self._descriptor)
            self._descriptor = None
