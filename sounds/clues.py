"""The lifelike clues, each modelled on the thing that makes it. Luck makes the takes differ."""

import numpy as np

from sounds import talkers
from sounds.dsp import (
    RATE,
    Luck,
    Wave,
    band,
    burst,
    buzz,
    curve,
    fading,
    hertz,
    mix,
    noise,
    ring,
    room,
    through,
    times,
    unit,
)
from sounds.steps import footsteps


def alarm(luck: Luck) -> Wave:
    """A steel gong on a wall, which a motor's hammer strikes about twenty times a second.

    The hammer is hard, so it rings the high modes most. It damps the gong as it lands, so each
    blow is heard apart from the last.
    """
    lowest, parts = 900 * luck.uniform(0.96, 1.04), []
    ratios = (1, 2.32, 2.7, 4.1, 4.25, 5.6, 6.3, 7.4, 8.6, 9.2)
    clank = burst(luck, 0.003, 1000, 8000)  # It is the same hammer each time.
    for blow in np.arange(0, 1.8, 1 / luck.uniform(19.5, 22)):
        at = blow + luck.uniform(0, 0.001)
        # The hammer never lands quite alike, so each blow rings the modes differently.
        modes = [(lowest * it, 0.08 / it**0.5, luck.uniform(0.75, 1) * it**0.25) for it in ratios]
        parts += [(at, ring(0.5, modes, rise=0.00005)), (at, clank)]
    return room(luck, mix(2.0, parts), 0.1, 0.2)


def _slips(luck: Luck, speed: Wave) -> Wave:
    """A dry hinge. Its pin sticks while the strain builds, and slips when that passes the grip.

    The grip differs from spot to spot, and grows while the pin rests. Each slip is a click as
    strong as the strain that it lets go. `speed` is in grips a second.
    """
    strain, clicks, start = np.cumsum(speed) / RATE, np.zeros(len(speed)), 0
    while True:
        grip = np.exp(luck.normal(0, 0.07)) * (60 / speed[start]) ** 0.15
        start = int(np.searchsorted(strain, strain[start] + grip))
        if start >= len(speed):
            return clicks
        clicks[start] = grip**2


def door(luck: Luck) -> Wave:
    """The handle and the latch; then the hinge sticks and slips, and rings the wooden leaf."""
    seconds = 1.5
    push = np.array([20, 32, 48, 75, 105, 85, 120, 65, 38, 18]) * luck.uniform(0.85, 1.15, 10)
    speed = np.exp(curve(seconds, *np.log(push)) + 0.3 * noise(luck, seconds, 5, 60))
    pitches = np.geomspace(300, 5500, 26) * luck.uniform(0.93, 1.07, 26)
    leaf = ring(
        0.1, [(it, luck.uniform(5, 13) / it, luck.uniform(0.3, 1) / it**0.3) for it in pitches]
    )
    creak = unit(through(_slips(luck, speed), leaf)) * curve(seconds, 0.6, 1, 1, 0.9, 1, 0.5)
    parts = [(0.25, creak)]
    for at, level in ((0, 0.8), (0.09, 1)):
        bolt = ring(0.1, [(pitch, 0.008, 0.18) for pitch in luck.uniform(900, 5500, 7)])
        parts += [(at, level * burst(luck, 0.012, 300, 2500)), (at, level * bolt)]
    return room(luck, mix(2.0, parts), 0.05, 0.35)


def glass(luck: Luck) -> Wave:
    """The pane bursts, and 150 shards land. They are small, so each rings high and briefly."""
    parts = [(0.0, 2 * burst(luck, 0.015, 300, 3000)), (0, 3 * burst(luck, 0.09, 1500, 10_000))]
    for at in luck.exponential(0.3, 150):
        level = luck.uniform(0.2, 1) * np.exp(-at / 0.7)
        modes = luck.uniform((2500, 0.003, 0.2), (11_000, 0.014, 0.6), (5, 3))
        parts += [(at, level * ring(0.1, modes)), (at, level * burst(luck, 0.003, 2000, 10_000))]
    return room(luck, mix(1.35, parts), 0.04, 0.15)


def _talking(luck: Luck, speaker: str, seconds: float) -> Wave:
    """From the middle of a syllable, so that it is heard at once."""
    talk = talkers.talk(speaker)
    starts = np.flatnonzero(np.abs(talk[: 3 * RATE // 4]) > 0.2)
    return mix(seconds, [(0, talk[luck.choice(starts) :])])


def street(luck: Luck, take: int) -> Wave:
    """Ten people talk, one near and the others ever further. A car goes by, and somebody hoots."""
    seconds = 2.3
    nearest = talkers.NEAREST[take]
    people = sorted(luck.permutation(talkers.CROWD), key=lambda it: it != nearest)
    crowd = sum(_talking(luck, it, seconds) / (1 + 1.3 * far) for far, it in enumerate(people))
    engine = buzz(luck.uniform(52, 64) * curve(seconds, 1.1, 1.2, 1.15, 0.95, 0.9), 0.7, 1300)
    tyres = noise(luck, seconds, 250, 1400) + 0.25 * noise(luck, seconds, 1400, 4500)
    car = (0.25 * unit(engine) + 0.8 * tyres) * curve(seconds, 0.5, 0.7, 1, 0.8, 0.45)
    parts = [(0.0, unit(np.asarray(crowd))), (0, 0.12 * car)]
    pitch, first = luck.uniform(395, 425), luck.uniform(0.5, 1.3)
    for at, length in ((first, 0.1), (first + 0.17, 0.2)):
        horns = sum(buzz(curve(length, it, it), 0.45, 3600) for it in (pitch, 1.25 * pitch))
        parts.append((at, 0.25 * unit(np.asarray(horns)) * fading(length, 9, 0.012)))
    return room(luck, mix(seconds, parts), 0.04, 0.15)


def subway(luck: Luck, take: int) -> Wave:
    """An announcement through an overdriven horn, in a tiled hall where a train rolls in."""
    seconds = 2.4
    talk = _talking(luck, talkers.ANNOUNCERS[take], 2.2) * fading(2.2, 99)
    horn = unit(band(np.tanh(1.5 * unit(band(talk, 300, 4000))), 300, 1900))
    parts = [(0.17 * echo, 0.3**echo * horn) for echo in range(3)]  # From further horns.
    parts.append((0, 0.05 * noise(luck, seconds, 120, 600) * curve(seconds, 0.5, 1, 1)))
    wheels = (at + axle for at in np.arange(0.3, seconds, 0.62) for axle in (0, 0.11))
    parts += [(at, 0.12 * burst(luck, 0.02, 200, 900)) for at in wheels]
    return room(luck, mix(seconds, parts), 0.1, 0.2)


_TUNES = ("E5 G5 A5 G5 E5 D5 C5", "G5 E5 C5 D5 F5 D5 E5", "C5 E5 G5 E5 F5 D5 C5")


def hold(luck: Luck, take: int) -> Wave:
    """An electric piano and a bass play a small bossa nova down a telephone line."""

    def key(note: str, seconds: float) -> Wave:
        t, pitch = times(seconds), 2 * np.pi * hertz(note)
        tine = np.sin(pitch * t + 1.6 * np.exp(-t / 0.6) * np.sin(pitch * t))
        return tine * fading(seconds, 0.5, 0.003) * (1 + 0.15 * np.sin(2 * np.pi * 5.5 * t))

    beat, chords = 0.2, ((0, "C4 E4 B4"), (3, "C4 E4 A4"), (5, "D4 F4 B4"), (8, "C4 E4 G4"))
    tune = zip((0, 2, 3, 4, 6, 7, 8), _TUNES[take].split(), strict=True)
    parts = [(beat * at, key(note, 0.65)) for at, note in tune]
    parts += [(beat * at, 0.4 * key(note, 0.6)) for at, notes in chords for note in notes.split()]
    parts += [(beat * at, 0.4 * burst(luck, 0.025, 1500, 6000)) for at in range(9)]
    for at, note in ((0, "C3"), (3, "G3"), (5, "D3"), (8, "C3")):  # A plucked bass.
        string = buzz(curve(0.6, hertz(note), hertz(note)), 1.2, 2500)
        parts.append((beat * at, 0.9 * string * fading(0.6, 0.4, 0.004)))
    return band(mix(2.25, parts), 280, 3400)


TAKES = 3


def takes() -> dict[str, list[Wave]]:
    rng = np.random.default_rng
    made = {
        recipe.__name__: [recipe(rng([place, take])) for take in range(TAKES)]
        for place, recipe in enumerate((alarm, door, footsteps, glass))
    }
    return made | {
        recipe.__name__: [recipe(rng(take), take) for take in range(TAKES)]
        for recipe in (street, subway, hold)
    }
