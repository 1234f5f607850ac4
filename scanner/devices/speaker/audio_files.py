"""An owner's WAV or OGG file: how long it is, and its samples at the loudness of ours."""

from array import array
from collections.abc import Iterator
from math import sqrt
from operator import mul
from pathlib import Path

from scanner.devices.speaker.sound_card import RATE

LARGEST_BYTES = 8_000_000
USUAL_LEVEL = 4600
"""What `level` gives for our own speech."""
MOST_GAIN = 40
BLOCK = RATE // 20
_FULL_SCALE = 32_767
_EVERY = 7
"""One sample in so many is enough to measure by."""


def _number(data: bytes, start: int, size: int) -> int:
    return int.from_bytes(data[start : start + size], "little")


def _chunks(wav: bytes) -> Iterator[tuple[bytes, int, int]]:
    """Each chunk's name, start and size. A recorder that was cut off leaves a size too large."""
    at = 12
    while at + 8 <= len(wav) and wav[at]:
        size = min(_number(wav, at + 4, 4), len(wav) - at - 8)
        yield wav[at : at + 4], at + 8, size
        at += 8 + size + size % 2


def seconds(path: Path) -> float:
    """From the headers, so that a whole song is refused without being decoded."""
    if not path.is_file():
        raise ValueError("it is not a file")
    if path.stat().st_size > LARGEST_BYTES:
        return float("inf")
    data = path.read_bytes()
    length = per_second = 0
    if data.startswith(b"RIFF"):
        for name, start, size in _chunks(data):
            if name == b"fmt ":
                per_second = _number(data, start + 8, 4)
            elif name == b"data":
                length = size
                break
    elif data.startswith(b"OggS"):
        length = _number(data, data.rfind(b"OggS\0") + 6, 8)
        vorbis = data.find(b"\x01vorbis", 0, 100)
        per_second = _number(data, vorbis + 12, 4) if vorbis > 0 else 48_000
    if not per_second:
        raise ValueError("it is neither WAV nor OGG")
    if not length:
        raise ValueError("it holds no sound")
    return length / per_second


def decoded(path: Path) -> "array[int]":
    """In the open mixer's format. Raises `pygame.error`, `OSError` or `ValueError`."""
    from pygame import mixer

    samples = array("h", mixer.Sound(str(path)).get_raw())
    if not any(samples):
        raise ValueError("it holds no sound")
    return samples


def _loud_blocks(samples: "array[int]") -> dict[int, float]:
    """By its start, the mean square of each block that is within 25 dB of the loudest."""
    blocks = {at: samples[at : at + BLOCK : _EVERY] for at in range(0, len(samples), BLOCK)}
    powers = {at: sum(map(mul, block, block)) / len(block) for at, block in blocks.items()}
    least = max(powers.values()) / 300
    return {at: power for at, power in powers.items() if power >= least}


def level(samples: "array[int]") -> float:
    """The root mean square, with the pauses left out."""
    powers = _loud_blocks(samples).values()
    return sqrt(sum(powers) / len(powers))


def levelled(samples: "array[int]", wanted: float) -> bytes:
    """At the wanted level, or as near as it can come without clipping."""
    peak = max(max(samples), -min(samples), 1)
    gain = min(wanted / (level(samples) or 1), _FULL_SCALE / peak, MOST_GAIN)
    if 0.85 < gain < 1.2:  # Nobody would hear the change, and a Pi is slow at it.
        return samples.tobytes()
    return array("h", map(int, map(gain.__mul__, samples))).tobytes()


def phrase(path: Path) -> bytes:
    """A recording of speech, without the silence at its ends. Raises as `decoded` does."""
    samples = decoded(path)
    loud = _loud_blocks(samples)
    return levelled(samples[max(0, min(loud) - 2 * BLOCK) : max(loud) + 3 * BLOCK], USUAL_LEVEL)
