"""Replaces a file's content in one step: a reader, a crash or a full disk finds the old or the new, never a part."""

import errno
import os
import shutil
from contextlib import suppress
from pathlib import Path
from tempfile import NamedTemporaryFile


def replace_content(path: Path, content: bytes) -> None:
    """A link stays a link, and the file keeps its permissions and, where that is allowed, its owner."""
    path = path.resolve()
    status = path.stat()
    if not os.access(path, os.W_OK):  # a rename would not ask
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), str(path))
    aside = NamedTemporaryFile(prefix=".replay-", dir=path.parent, delete=False)  # noqa: SIM115 - closed, then moved
    try:
        with aside:
            aside.write(content)
            aside.flush()
            os.fsync(aside.fileno())
        if hasattr(os, "chown"):
            with suppress(PermissionError):
                os.chown(aside.name, status.st_uid, status.st_gid)
        shutil.copymode(path, aside.name)
        Path(aside.name).replace(path)
    finally:
        Path(aside.name).unlink(missing_ok=True)
