"""The English messages, a module a domain. They are the source of the gettext catalogues in ``../catalogues``.

Each module has ``MESSAGES``: a key, and a template or a pair of them, singular and plural, chosen by the fact ``n``.
English is kept in Python so that ``replay check`` starts without reading a catalogue.
"""

from collections.abc import Mapping
from typing import TypeAlias

Messages: TypeAlias = Mapping[str, str | tuple[str, str]]
