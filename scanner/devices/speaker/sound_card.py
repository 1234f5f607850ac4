"""The sound card: choosing it by name, opening pygame's mixer on it, and seeing it go."""

import ctypes
import os
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path

RATE = 32_000
"""The MAX98357A takes this rate as it is, and our sounds are stored at it."""
BUFFER = 512
CHANNELS = 1

CARDS = Path("/proc/asound")
AMPLIFIERS = ("MAX98357A", "sndrpigooglevoi", "sndrpihifiberry")
"""The card's name under our overlay, and under the two others that makers use for this chip."""
_SDL_DEVICES = range(1, 17)
_SDL_INIT_AUDIO, _SDL_SIGNED_16_BITS = 0x10, 0x8010


def choose(device: str, cards: Path = CARDS) -> str:
    """An ALSA name, or "" for the system's default. Card numbers change between boots."""
    found = (f"plughw:CARD={name}" for name in AMPLIFIERS if os.path.exists(cards / name))
    return device or next(found, "")


class SoundCard:
    def __init__(self, device: str, cards: Path = CARDS) -> None:
        self._device = device
        self._cards = cards
        self._opened: str | None = None
        self._failed = False
        self.earphones = ""
        """While this names a card, `open` opens that one, and no other `works`."""

    @property
    def is_open(self) -> bool:
        return self._opened is not None

    @property
    def _wanted(self) -> str:
        return self.earphones or choose(self._device, self._cards)

    def find_earphones(self) -> str:
        """The ALSA name of a USB card that is not the speaker's, or "".

        Call while the speaker is open: its card is then busy, whatever name it goes by. Behind a
        sound server or the system's default that cannot be relied on, so none is found there.
        """
        if not self._opened or os.environ.get("SDL_AUDIODRIVER") != "alsa":
            return ""
        for usb in sorted(self._cards.glob("card*/usbid")):
            with suppress(OSError):  # A microphone has no `pcm0p`.
                if (usb.parent / "pcm0p/sub0/status").read_text().strip() == "closed":
                    return f"plughw:CARD={(usb.parent / 'id').read_text().strip()}"
        return ""

    @property
    def works(self) -> bool:
        """False also if the default was opened before the amplifier's driver had loaded."""
        if self._opened != self._wanted:
            return False
        status = _sdl_status()
        return status is None or any(map(status, _SDL_DEVICES))

    def open(self) -> None:
        """Raises `pygame.error` or `OSError` if there is no such card."""
        from pygame import mixer

        self.close()
        _quiet_alsa()
        if name := self._wanted:
            os.environ.setdefault("SDL_AUDIODRIVER", "alsa")
            os.environ["AUDIODEV"] = name
        if self._failed:
            _probe()
        self._failed = True
        mixer.init(RATE, -16, CHANNELS, BUFFER, allowedchanges=0)
        self._opened, self._failed = name, False

    def close(self) -> None:
        if self.is_open:
            from pygame import mixer

            self._opened = None
            mixer.quit()


def _probe() -> None:
    """Open and close the card through ctypes, and raise `OSError` if that fails.

    Other threads run meanwhile. `mixer.init` holds the interpreter, and so the keys, as it tries.
    """
    from pygame import mixer

    try:
        sdl = ctypes.CDLL(mixer.__file__)
        sdl.SDL_GetError.restype = ctypes.c_char_p
    except (OSError, AttributeError):  # Windows does not look in a module's own libraries.
        return
    try:
        if sdl.SDL_InitSubSystem(_SDL_INIT_AUDIO) or sdl.Mix_OpenAudio(
            RATE, _SDL_SIGNED_16_BITS, CHANNELS, BUFFER
        ):
            raise OSError(sdl.SDL_GetError().decode(errors="replace"))
        sdl.Mix_CloseAudio()
    finally:
        sdl.SDL_QuitSubSystem(_SDL_INIT_AUDIO)


@cache
def _sdl_status() -> Callable[[int], int] | None:
    """SDL plays on into nothing when a card is lost, and pygame has no call that tells."""
    from pygame import mixer

    for library in (mixer.__file__, "SDL2.dll"):
        with suppress(OSError, AttributeError):
            return ctypes.PyDLL(library).SDL_GetAudioDeviceStatus
    return None


@cache
def _quiet_alsa() -> None:
    """ALSA prints eight lines for each failed try, so it is given a handler that does nothing.

    That must be a C function. SDL's own thread calls it too, while pygame waits for that thread
    with the interpreter locked, so a Python one would hang the scanner.
    """
    with suppress(OSError, AttributeError):
        alsa = ctypes.CDLL("libasound.so.2")
        alsa.snd_lib_error_set_handler(alsa.snd_asoundlib_version)
