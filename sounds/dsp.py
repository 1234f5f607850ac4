"""Signal processing: the filters, resonators and rooms that the recipes are built from."""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage, signal

from scanner.devices.speaker.sound_card import RATE

__all__ = ["RATE"]

Wave = NDArray[np.float64]
Luck = np.random.Generator


def hertz(note: str) -> float:
    semitone = "C D EF G A B".index(note[0]) + note.count("#") + 12 * int(note[-1])
    return 440 * 2 ** ((semitone - 57) / 12)


def times(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def silence(seconds: float) -> Wave:
    return np.zeros(round(seconds * RATE))


def _filter(wave: Wave, order: int, edges: float | Sequence[float], kind: str) -> Wave:
    return np.asarray(
        signal.sosfilt(signal.butter(order, edges, kind, fs=RATE, output="sos"), wave)
    )


def lowpass(wave: Wave, edge: float, order: int = 2) -> Wave:
    return _filter(wave, order, edge, "lowpass")


def highpass(wave: Wave, edge: float, order: int = 2) -> Wave:
    return _filter(wave, order, edge, "highpass")


def band(wave: Wave, low: float, high: float, order: int = 2) -> Wave:
    return _filter(wave, order, (low, high), "bandpass")


def mix(seconds: float, parts: Iterable[tuple[float, Wave]]) -> Wave:
    """Each wave from its own start, cut off at `seconds`."""
    whole = silence(seconds)
    for start, wave in parts:
        room = whole[round(start * RATE) :][: len(wave)]
        room += wave[: len(room)]
    return whole


def unit(wave: Wave) -> Wave:
    return wave / float(np.abs(wave).max())


def limited(wave: Wave, crest: float) -> Wave:
    """Turned down for a few milliseconds round each peak above `crest` times the mean level."""
    span = RATE // 200
    peaks = ndimage.uniform_filter1d(ndimage.maximum_filter1d(np.abs(wave), span), span)
    return np.asarray(wave / np.maximum(peaks / (crest * np.std(wave)), 1))


def curve(seconds: float, *points: float) -> Wave:
    """Straight lines through evenly spaced points."""
    return np.interp(times(seconds), np.linspace(0, seconds, len(points)), points)


def fading(seconds: float, life: float, rise: float = 0.0005) -> Wave:
    """Falls to 1/e in `life` seconds, and ends in silence."""
    t = times(seconds)
    return np.asarray(
        np.exp(-t / life) * np.minimum(t / rise, 1) * np.minimum((seconds - t) / 0.005, 1)
    )


def noise(luck: Luck, seconds: float, low: float, high: float) -> Wave:
    return unit(band(luck.standard_normal(round(seconds * RATE)), low, high))


def peaked(luck: Luck, seconds: float, pitch: float, below: float, above: float) -> Wave:
    """Noise of unit power around `pitch`, which falls to 1/e in so many octaves on each side."""
    white = luck.standard_normal(round(seconds * RATE))
    octaves = np.log2(np.maximum(np.fft.rfftfreq(len(white), 1 / RATE), 20) / pitch)
    gains = 1 / (np.exp(-octaves / below) + np.exp(octaves / above))
    return np.fft.irfft(np.fft.rfft(white) * gains / np.sqrt(np.mean(gains**2)), len(white))


def burst(luck: Luck, life: float, low: float, high: float) -> Wave:
    return noise(luck, 7 * life + 0.01, low, high) * fading(7 * life + 0.01, life)


def ring(seconds: float, modes: Iterable[tuple[float, float, float]], rise: float = 0.0005) -> Wave:
    """A struck thing. Each mode is a pitch, a life and a strength. A hard blow has a short rise."""
    t, wave = times(seconds), silence(seconds)
    for pitch, life, strength in modes:
        if pitch < 0.45 * RATE:
            wave += strength * np.sin(2 * np.pi * pitch * t) * fading(seconds, life, rise)
    return wave


def through(wave: Wave, body: Wave) -> Wave:
    return np.asarray(signal.fftconvolve(wave, body))[: len(wave)]


def buzz(pitch: Wave, slope: float = 1.0, top: float = 6000) -> Wave:
    """Every harmonic below `top`. The steeper the slope, the duller."""
    phase, wave = 2 * np.pi * np.cumsum(pitch) / RATE, np.zeros(len(pitch))
    for n in range(1, int(top / pitch.min()) + 1):
        wave += np.sin(n * phase) / n**slope * np.clip((top - n * pitch) / 200, 0, 1)
    return wave


def room(luck: Luck, wave: Wave, life: float, wet: float) -> Wave:
    echoes = burst(luck, life, 200, 5000)
    return wave + wet * through(wave, echoes / np.linalg.norm(echoes))


def resampled(wave: Wave, rate: int, to: int) -> Wave:
    return np.asarray(signal.resample_poly(wave, to, rate), np.float64)
