"""Synthesised people who talk in made-up words, so that a clue belongs to no language."""

from functools import cache

import numpy as np

from sounds.dsp import Wave, unit
from sounds.voice import kokoro
from sounds.voice.spelling import STRESS, Accent

CROWD = (
    *("am_michael", "af_sarah", "bm_george", "ef_dora", "am_puck", "bf_emma"),
    *("ff_siwis", "hm_omega", "af_bella", "im_nicola"),
)
NEAREST = ("ef_dora", "af_sarah", "bf_emma")
"""In each take of the street."""
ANNOUNCERS = ("am_michael", "ff_siwis", "am_puck")
WORDS = 9


@cache
def talk(speaker: str) -> Wave:
    """About three seconds."""
    luck = np.random.default_rng(list(speaker.encode()))

    def syllable(stress: str) -> str:
        start, vowel = luck.choice(list("bdfhklmnpstvw")), luck.choice(list("aeiouæɛɔ"))
        return f"{start}{stress}{vowel}{luck.choice(['', '', 'n', 'l', 's'])}"

    words = (syllable(STRESS) + syllable("") * luck.integers(2) for _ in range(WORDS))
    return unit(kokoro.read(" ".join(words) + ".", "", Accent({speaker: 1})))
