"""Plays a score from `scores/` into a stereo loop.

A score has `bpm`, `steps_per_beat`, `steps_per_bar`, `reverb` (seconds) and a `form` that orders
its `sections`. A section has `chords`, one for each bar, and gives each track that plays a list of
`phrases`, which repeats to fill it. A track has an `instrument`, a `level` (LU against the other
tracks, while it plays), and may have `pan`, `wet`, `lowest`, `transpose` and `echo` (steps).
A score may have `swing`, the share of a step that its first half takes.

A danger layer `follows` another score, and takes its tempo, metre, swing and chords from there. Its
`form` names one of its own sections for each in the form of that score.
"""

import itertools
import tomllib
from functools import cache
from pathlib import Path

import numpy as np

from . import meter, notation
from .instruments import DRUMS, PITCHED
from .mixing import brighten, hall, pan
from .synth import add_round, gain, samples

SCORES = Path(__file__).parent / "scores"
TAKES = 3  # Renderings of each note, so that repeats differ.
STRUM = 0.009  # Seconds between the notes of a chord.
SPREAD = 0.3  # How far the notes of a chord stand apart in the stereo field.


def bars(score, name):
    """The (bar number, chord, text) of each bar that a track plays."""
    first = 0
    for title in score["form"].split():
        section = score["sections"][title]
        chords = section["chords"].split()
        if name in section:
            texts = "|".join(score["phrases"][phrase] for phrase in section[name].split()).split("|")
            if len(chords) % len(texts):
                raise ValueError(f"{name} does not fill section {title}")
            yield from zip(itertools.count(first), chords, itertools.cycle(texts))
        first += len(chords)


def play_track(rng, score, name, step, seconds):
    track, steps = score["tracks"][name], score["steps_per_bar"]
    instrument = track["instrument"]
    lowest = notation.key(track.get("lowest", "A3"))
    out = np.zeros((2, samples(seconds)))

    def swung(at):
        whole, part = divmod(at, 1)
        return whole + np.interp(part, (0, 0.5, 1), (0, score.get("swing", 0.5), 1))

    @cache
    def rendering(_take, *note):
        return (DRUMS | PITCHED)[instrument](rng, *note)

    def play(at, force, side, *note):
        x = rendering(rng.integers(TAKES), *note) * force * rng.uniform(0.9, 1.1)
        add_round(out, pan(x, track.get("pan", 0) + side), at + rng.uniform(0.004, 0.011))

    for number, chord, text in bars(score, name):
        start = number * steps * step
        if instrument in DRUMS:
            for at, force in notation.strokes(text, steps):
                play(start + swung(at) * step, force, 0)
            continue
        for at, word, length in notation.notes(text, steps):
            force = 0.8 if at % score["steps_per_beat"] else 1
            at, length = swung(at), swung(at + length) - swung(at)
            keys = notation.keys(word, chord, lowest)
            for i, key in enumerate(keys):
                frequency = notation.hertz(key + track.get("transpose", 0))
                side = SPREAD * (2 * i + 1 - len(keys)) / 2
                play(start + at * step + i * STRUM, force, side, frequency, length * step)

    if "echo" in track:
        delay = samples(track["echo"] * step)
        out += 0.3 * np.roll(out[::-1], delay, -1) + 0.12 * np.roll(out, 2 * delay, -1)
    return out * gain(track["level"] - 20 - meter.integrated(out))


def load(name):
    score = tomllib.loads((SCORES / f"{name}.toml").read_text())
    if "follows" in score:
        piece = load(score["follows"])
        score |= {key: piece[key] for key in ("bpm", "steps_per_beat", "steps_per_bar", "swing") if key in piece}
        for own, title in zip(score["form"].split(), piece["form"].split(), strict=True):
            chords = piece["sections"][title]["chords"]
            if score["sections"][own].setdefault("chords", chords) != chords:
                raise ValueError(f"section {own} does not have the chords of {title}")
    for title, section in score["sections"].items():
        if unknown := section.keys() - score["tracks"].keys() - {"chords"}:
            raise ValueError(f"section {title} names unknown tracks: {sorted(unknown)}")
    return score


def stems(rng, score):
    """Each track's settings and its dry loop."""
    step = 60 / score["bpm"] / score["steps_per_beat"]
    count = sum(len(score["sections"][title]["chords"].split()) for title in score["form"].split())
    seconds = count * score["steps_per_bar"] * step
    for title, track in score["tracks"].items():
        yield track, play_track(rng, score, title, step, seconds)


def first_track(name, rng):
    return next(stems(rng, load(name)))[1]


def play(name, rng):
    score = load(name)
    dry = send = 0
    for track, stem in stems(rng, score):
        dry += stem
        send += stem * track.get("wet", 0.35)
    return brighten(dry + hall(rng, send, score["reverb"]))
