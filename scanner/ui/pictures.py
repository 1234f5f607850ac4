"""The pictures in `data/pictures`, read when first used."""

from functools import cache
from pathlib import Path

import msgspec

FILE = Path(__file__).parent.parent / "data" / "pictures" / "pictures.json"


class Picture(msgspec.Struct, frozen=True):
    width: int
    height: int
    pixels: bytes
    """As Pillow's mode "1" bytes."""


@cache
def load() -> dict[str, Picture]:
    return msgspec.json.decode(FILE.read_bytes(), type=dict[str, Picture])


def size(name: str) -> tuple[int, int]:
    """Width and height. A name that is no picture takes no room."""
    picture = load().get(name)
    return (picture.width, picture.height) if picture else (0, 0)
