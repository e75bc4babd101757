"""What a walkthrough embeds to look the same everywhere: playing cards and a Persian font."""

from replay.walkthrough.art.font import persian_font
from replay.walkthrough.art.symbols import HEIGHT, INDEX_WIDTH, WIDTH, sprite

__all__ = ["HEIGHT", "INDEX_WIDTH", "WIDTH", "persian_font", "sprite"]
