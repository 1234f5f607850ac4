"""Whether the tagger hears each lifelike sound as the thing that it stands for."""

from collections.abc import Sequence

import numpy as np
import soundfile

from scanner.devices.speaker import sound_effects
from sounds.dsp import RATE, Luck, Wave, mix, noise, room
from sounds.master import small_speaker
from sounds.tagger import Tagger

ALARMS, MUSIC = ("Alarm", "Siren"), ("Music",)
OTHER_CLUES = (*ALARMS, *MUSIC, "Glass", "Shatter")
CLASSES: dict[str, tuple[Sequence[str], Sequence[str]]] = {
    "alarm": (("Alarm",), MUSIC),
    "door": (("Creak", "Squeak", "Door"), ALARMS),
    "footsteps": (("Walk, footsteps",), ALARMS + MUSIC),
    "glass": (("Glass", "Shatter", "Breaking"), ALARMS + MUSIC),
    "street": (("Speech", "Crowd", "Hubbub, speech noise, speech babble"), ALARMS + MUSIC),
    "subway": (("Speech",), ALARMS + MUSIC),
    "hold": (MUSIC, ALARMS),
    # AudioSet has no dice, and no handcuffs. These are the nearest things that it has.
    "dice": (("Rattle", "Clatter", "Roll", "Bouncing", "Tap"), OTHER_CLUES),
    "cash": (("Cash register", "Coin (dropping)"), OTHER_CLUES),
    "handcuffs": (("Ratchet, pawl", "Keys jangling", "Mechanisms"), OTHER_CLUES),
}
"""For each sound, its own classes and the wrong ones."""
LEAST_OWN, MOST_WRONG = 0.3, 0.35
MUST_BE_RECOGNISED = set(sound_effects.CLUES) - {"door"}
"""The tagger takes even a real creak for a horn or a flute."""
ROOMS = 20


def in_a_room(wave: Wave, luck: Luck) -> Wave:
    """With an echo of 0.2 to 0.5 s, noise 25 to 35 dB down, and a delay of up to 0.2 s."""
    seconds = len(wave) / RATE + (delay := luck.uniform(0, 0.2))
    heard = room(luck, mix(seconds, [(delay, wave)]), luck.uniform(0.03, 0.07), 0.3)
    hiss = noise(luck, seconds, 100, 4000)
    return heard + hiss * np.std(heard) / np.std(hiss) / 10 ** (luck.uniform(25, 35) / 20)


def judged(tagger: Tagger, name: str, waves: Sequence[Wave]) -> tuple[float, float, str]:
    """The mean score of the best own class and of the worst wrong one, and the top class."""
    scores = [tagger.scores(wave) for wave in waves]
    own, wrong = (np.mean([max(map(it.get, kind)) for it in scores]) for kind in CLASSES[name])
    return float(own), float(wrong), max(tagger.classes, key=lambda c: sum(it[c] for it in scores))


def check(tagger: Tagger) -> bool:
    """Print the figures of each sound's worst take, and say whether the clues meet the target."""
    luck, well = np.random.default_rng(1979), True
    for name in CLASSES:
        dry = [
            small_speaker(soundfile.read(it)[0]) for it in sound_effects.built_in("lifelike")[name]
        ]
        rooms = [[in_a_room(wave, luck) for _ in range(ROOMS)] for wave in dry]
        for place, trials in (("dry", [[wave] for wave in dry]), ("in rooms", rooms)):
            own, wrong, tops = zip(*(judged(tagger, name, it) for it in trials), strict=True)
            met = max(wrong) <= MOST_WRONG
            met &= min(own) >= LEAST_OWN or name not in MUST_BE_RECOGNISED
            print(
                f"{name}, {place}: own {min(own):.2f}, wrong {max(wrong):.2f}, "
                f"heard most as {' / '.join(sorted(set(tops)))}{'' if met else '  MISSED'}"
            )
            well &= met
    return well
