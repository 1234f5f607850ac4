"""From a written phrase to its words as they are said, and on to its phonemes."""

import re
import subprocess
import tomllib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from random import Random

import numpy as np
from num2words import num2words
from numpy.typing import NDArray

FOLDER = Path(__file__).parent
STRESS = "\u02c8"
_VOWEL = "[aeiouy\u0251\u025b\u026a\u0254\u028a\u0289\u0275\xf8\u0153]"

Rules = Sequence[Sequence[str]]
"""Regular expressions and their replacements, applied in turn."""


@dataclass(frozen=True)
class Accent:
    """A language's `voice.toml`."""

    speakers: Mapping[str, float]
    """Kokoro's speakers, and the share of each in the voice."""
    espeak: str = ""
    """eSpeak NG's name for the language."""
    speed: float = 1
    lead_in: str = ""
    """Planned before each phrase, and never heard."""
    signs: Mapping[str, str] = field(default_factory=dict)
    words: Mapping[str, str] = field(default_factory=dict)
    """Words that are not said as they are written."""
    rhythm: Mapping[str, float] = field(default_factory=dict)
    """The speakers who give the rhythm and the tune, if they are others."""
    cut_by_timing: bool = False
    """For speakers who make no pause after the lead-in, and add a vowel to a last consonant."""
    respell: Rules = ()
    """For the written phrase."""
    number_parts: str = ""
    """Matches the parts at which a long number word is split."""
    mend: Rules = ()
    """For eSpeak's phonemes of one word."""
    kokoro: Rules = ()
    """For the phonemes of a whole phrase."""
    mixes: Mapping[str, str] = field(default_factory=dict)
    """For a sign, those of Kokoro's whose mean it is. The first of them gives the timing."""
    longer: Mapping[str, int] = field(default_factory=dict)
    """Patterns in those phonemes, and how many frames of 25 ms to add where each starts."""
    pronunciations: Mapping[str, str] = field(default_factory=dict)
    """From `pronunciations.txt`. A language that has one is read a word at a time."""
    tuned: Mapping[str, NDArray[np.float16]] = field(default_factory=dict)
    """From `tuned.npz`: what is added to Kokoro's numbers for each sound, and for the timbre."""
    other_rhythms: Sequence[str] = ()
    """The speakers whose rhythm a later take of a clip may have instead."""

    def varied(self, take: int) -> "Accent":
        """Take 0 is the accent as it stands. Each other draws its timing and rhythm."""
        if not take:
            return self
        luck = Random(take)
        return replace(
            self,
            speed=self.speed * luck.uniform(0.9, 1.08),
            rhythm={luck.choice(self.other_rhythms): 1} if self.other_rhythms else self.rhythm,
            longer={it: round(more * luck.uniform(0.4, 2)) for it, more in self.longer.items()},
        )


def languages() -> list[str]:
    return sorted(path.parent.name for path in FOLDER.glob("*/voice.toml"))


@cache
def accent(language: str) -> Accent:
    listed = FOLDER / language / "pronunciations.txt"
    rows = listed.read_text("utf-8").splitlines() if listed.exists() else []
    tuned = FOLDER / language / "tuned.npz"
    return Accent(
        **tomllib.loads((FOLDER / language / "voice.toml").read_text("utf-8")),
        pronunciations=dict(row.split(maxsplit=1) for row in rows if not row.startswith("#")),
        tuned=dict(np.load(tuned)) if tuned.exists() else {},
    )


def _applied(rules: Iterable[Sequence[str]], text: str) -> str:
    for pattern, replacement in rules:
        text = re.sub(pattern, replacement, text)
    return text


def said(text: str, language: str) -> str:
    """The text with its numbers, signs and abbreviations written out."""
    own = accent(language)

    def number(digits: re.Match[str]) -> str:
        words = str(num2words(int(digits[0]), lang=language))
        return re.sub(own.number_parts, r" \1 ", words) if own.number_parts else words

    def word(found: re.Match[str]) -> str:
        shouted = len(found[0]) > 1 and found[0].isupper()  # eSpeak would spell it out.
        return own.words.get(found[0], found[0].lower() if shouted else found[0])

    text = re.sub(r"(?<=\d)[,\xa0 ](?=\d{3}\b)", "", _applied(own.respell, text))
    text = re.sub(r"\$(\d+)", r"\1 $", text)
    for sign, name in own.signs.items():
        text = text.replace(sign, f" {name} ")
    text = re.sub(r"\w+", word, re.sub(r"\d+", number, text))
    return re.sub(r" ([.,!?:])", r"\1", " ".join(text.split()))


@cache
def _espeak(text: str, language: str) -> str:
    command = ["espeak-ng", "-q", "--ipa", "-v", accent(language).espeak]
    return " ".join(subprocess.check_output(command, input=text, encoding="utf-8").split())


def _word_phonemes(word: str, language: str) -> str:
    own = accent(language)
    if word in own.pronunciations:
        return own.pronunciations[word]
    sounds = _applied(own.mend, _espeak(word, language))
    # eSpeak leaves out the r of many an "rt".
    spelt = iter(re.findall("r?t", re.sub("t+", "t", word)))
    if len(re.findall("t+", word)) == len(re.findall("t+", sounds)):
        return re.sub("r?t+", lambda _: next(spelt), sounds)
    return sounds


def phonemes(text: str, language: str) -> str:
    """What Kokoro reads. The punctuation stays, since it gives the tune."""
    own = accent(language)

    def clause(found: re.Match[str]) -> str:
        if not own.pronunciations:
            return " " + _espeak(found[0], language)
        words = re.findall(r"\w+", found[0].lower())
        sounds = [_word_phonemes(word, language) for word in words]
        if sounds and STRESS not in sounds[-1]:  # A small word is stressed at the end.
            sounds[-1] = re.sub(f"(?={_VOWEL})", STRESS, sounds[-1], count=1)
        return " " + " ".join(sounds)

    line = said(text, language).rstrip(":")
    line = line[0].upper() + line[1:] + ("" if line[-1] in ".!?" else ".")
    line = re.sub(r"(?<=\w):(?=\w)", "", line)
    return _applied(own.kokoro, re.sub(r"[^,.!?;:]+", clause, line).strip())


def _plain(text: str, language: str) -> str:
    """A transcript may lack the full stops that tell the article A from the key."""
    return said(re.sub(r"\bA\b", "a", text), language).lower()


def letters(text: str, language: str) -> str:
    """What two transcripts must share to be spelt the same."""
    return re.sub(r"[\W_]", "", _plain(text, language))


def sounds(text: str, language: str) -> str:
    """What they must share to sound the same, as "scene" and "seen" do. Stress is left out."""
    words = re.findall(r"[\w'’]+", _plain(text, language))
    return re.sub("[ \u02c8\u02cc]", "", "".join(_espeak(word, language) for word in words))
