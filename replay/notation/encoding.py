"""Turns bytes into text. The libraries are slow to load, so they are loaded only for a file that is not UTF-8."""

import codecs
import io
import json
import re
from collections.abc import Sequence
from typing import BinaryIO, TextIO

from replay.core.problems import Fault, fault
from replay.notation.vocabulary import is_known

# A byte that can't be decoded stays in the text as a lone surrogate.
UNDECODED = re.compile("[\ud800-\udfff]+")

# Those of our languages, in the order in which they settle a tie.
_CODE_PAGES = ("cp1250", "cp1256", "cp1251")
_HEAD_BYTES = 1 << 12
_JUDGED_WORDS = 200
_DECODED = re.compile("[^\0-\x7f\ud800-\udfff]")
_NO_BYTE = re.compile("[\ud800-\udc7f\udd00-\udfff]")  # as text from a program may have
_WORD = re.compile(r"\b\w*?[A-Za-z]\w*|[\u0400-\u06ff]{2,}")
_LABEL = re.compile(r"charset\s*=[\s\"']*([^\s;\"']+)", re.IGNORECASE)

# Like `surrogateescape`, which refuses the low bytes that UTF-16 may stumble on.
codecs.register_error("replay.escape", lambda error: ("\udc00", error.end))


def decoded(file: BinaryIO, *, only_unicode: bool = False) -> TextIO | None:
    """The file as text, in which every line ends alike. None if it is no text at all.

    Our own formats are ``only_unicode``, and so can be read as a stream. Any other file is read whole.
    """
    file = file if only_unicode else io.BytesIO(content := file.read())
    stream = file if isinstance(file, io.BufferedReader) else io.BufferedReader(file)  # type: ignore[type-var]
    head = stream.peek(_HEAD_BYTES)[:_HEAD_BYTES]
    encoding: str | None = json.detect_encoding(head)  # which knows the byte order marks
    if encoding == "utf-8" and b"\0" in head:
        encoding = _likeliest(head, ("utf_8", "utf_16_le", "utf_16_be"), most_chaos=0.6)
    elif encoding == "utf-8" and not only_unicode and not _is_utf8(content.decode(errors="surrogateescape")):
        encoding = _declared(head) or _likeliest(content, _CODE_PAGES)
    if encoding is None:
        return None
    errors = "surrogateescape" if "8" in encoding else "replay.escape"
    return io.TextIOWrapper(stream, encoding, errors if encoding.startswith("utf") else "replace")


def text_in(content: bytes) -> str:
    """Empty if it is no text at all."""
    return stream.read() if (stream := decoded(io.BytesIO(content))) else ""


def _is_utf8(text: str) -> bool:
    """A stray byte doesn't make it another encoding."""
    stray = sum(map(len, UNDECODED.findall(text)))
    return not stray or stray < len(_DECODED.findall(text))


def _declared(head: bytes) -> str | None:
    """The encoding that a page of HTML names, as a browser takes that name."""
    from justhtml import JustHTML
    from webencodings import lookup

    for meta in JustHTML(head.decode("latin-1"), sanitize=False).query("meta"):
        said = getattr(meta, "attrs", {})
        labels = [said.get("charset") or "", *_LABEL.findall(said.get("content") or "")]
        if named := next(filter(None, map(lookup, labels)), None):
            return named.codec_info.name if named.name.startswith(("windows", "iso-8859", "koi8")) else None
    return None


def _likeliest(content: bytes, encodings: Sequence[str], most_chaos: float = 9) -> str | None:
    """A score sheet has too few words to tell its language by, so first comes the reading with most of our own."""
    from charset_normalizer import CharsetMatch, from_bytes

    def likelihood(reading: CharsetMatch) -> tuple[float, ...]:
        words = list(dict.fromkeys(word for word in _WORD.findall(str(reading)) if not word.isascii()))
        return sum(map(is_known, words[:_JUDGED_WORDS])), -reading.chaos, -encodings.index(reading.encoding)

    readings = from_bytes(content, 1, len(content), most_chaos, list(encodings), preemptive_behaviour=False)
    return max(readings, key=likelihood).encoding.replace("_", "-") if readings else None


def decodable(text: str) -> str:
    """With a stand-in for each byte that couldn't be decoded, so that a report can write it."""
    return UNDECODED.sub(lambda run: "\ufffd" * len(run[0]), text)


def undecodable(lines: Sequence[str], encoding: str) -> Fault:
    """What is most likely wrong with a script that has undecoded bytes."""
    text = "\n".join(lines)
    if encoding.startswith("utf-8") and not _is_utf8(text):
        content = _NO_BYTE.sub("?", text).encode(errors="surrogateescape")
        likeliest = _likeliest(content, _CODE_PAGES) or _CODE_PAGES[0]
        return fault("encoding", encoding=likeliest.replace("cp", "Windows-"))
    return fault("encoding.broken", encoding=encoding[:6].strip("-").upper())
