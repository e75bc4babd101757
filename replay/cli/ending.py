"""How every command ends when it is interrupted, or when its output can't be written."""

import errno
import os
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import Any

from replay.cli.terminal import discard, is_closed_pipe, say

LANGUAGE = "replay.language"  # where `--lang` is kept in click's `meta`

_INTERRUPTED = 130
_UNWRITABLE = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EIO, errno.EBADF)


@contextmanager
def without_traceback(meta: Mapping[str, Any]) -> Iterator[None]:
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:  # it was closed before we began
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: PTH123, SIM115
    try:
        try:
            yield
        finally:
            _flush()
    except KeyboardInterrupt:
        sys.exit(_INTERRUPTED)
    except OSError as error:
        if is_closed_pipe(error):
            raise BrokenPipeError(errno.EPIPE, error.strerror) from error  # which click ends on quietly
        # Commands report the files that they name, so an error without a name comes from a standard stream.
        if error.filename is not None or error.errno not in _UNWRITABLE:
            raise
        _give_up(error, meta.get(LANGUAGE) or "en")


def _flush() -> None:
    try:
        sys.stdout.flush()
    except OSError as error:
        if not is_closed_pipe(error):
            raise
        discard(sys.stdout)


def _give_up(error: OSError, language: str) -> None:
    from replay.i18n import speaker_for

    with suppress(OSError):  # standard error may be just as full
        say("Error: " + speaker_for(language, "reports").text("report.unwritable", reason=error.strerror))
    discard(sys.stdout)
    discard(sys.stderr)
    sys.exit(2)
