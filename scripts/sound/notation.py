"""The text that scores are written in.

A phrase is bars between `|`. In a bar of notes, each word is `WHAT` or `WHAT:STEPS`:

    F#4, Bb3   that note                r   a rest
    1 3 5 8    a tone of the bar's chord, counted from its root (also 10, 12 and 15)
    *          the whole chord

A bar of notes whose lengths add up to twice its steps is in half steps.

A bar of drums has one sign for each step, or for each half step: `X` hard, `x` medium, `o` soft
and `.` silent.
"""

import re

LETTERS = dict(zip("CDEFGAB", (0, 2, 4, 5, 7, 9, 11)))
ACCIDENTALS = {"": 0, "#": 1, "b": -1}
TRIADS = {"": (0, 4, 7), "m": (0, 3, 7), "sus": (0, 5, 7), "dim": (0, 3, 6)}
DEGREES = ("1", "3", "5", "8", "10", "12", "15")
STROKES = {"X": 1.0, "x": 0.6, "o": 0.3, ".": 0.0}


def split_name(name):
    """The semitones above C of a name's letter and accidental, and the rest of the name."""
    letter, accidental, rest = re.fullmatch(r"([A-G])([#b]?)(.*)", name).groups()
    return LETTERS[letter] + ACCIDENTALS[accidental], rest


def key(name):
    """The MIDI number of a note."""
    semitones, octave = split_name(name)
    return semitones + 12 * (int(octave) + 1)


def hertz(number):
    return 440 * 2 ** ((number - 69) / 12)


def note(name):
    """The frequency of a note."""
    return hertz(key(name))


def keys(word, chord, lowest):
    """The MIDI numbers that a word stands for. Chords sit in the octave above `lowest`."""
    if word == "r":
        return []
    if word != "*" and word not in DEGREES:
        return [key(word)]
    root, quality = split_name(chord)
    if word == "*":
        return sorted(lowest + (root + step - lowest) % 12 for step in TRIADS[quality])
    octave, place = divmod(DEGREES.index(word), 3)
    return [lowest + (root - lowest) % 12 + TRIADS[quality][place] + 12 * octave]


def notes(bar, steps):
    """The (step, word, length in steps) of a bar of notes."""
    found, at = [], 0
    for token in bar.split():
        word, _, length = token.partition(":")
        found.append((at, word, float(length or 1)))
        at += found[-1][2]
    if at == 2 * steps:
        return [(at / 2, word, length / 2) for at, word, length in found]
    if at != steps:
        raise ValueError(f"the bar '{bar.strip()}' has {at:g} steps, not {steps} or {2 * steps}")
    return found


def strokes(bar, steps):
    """The (step, force) of a bar of drums."""
    signs = "".join(bar.split())
    if len(signs) not in (steps, 2 * steps):
        raise ValueError(f"the bar '{signs}' has {len(signs)} signs, not {steps} or {2 * steps}")
    return [(i * steps / len(signs), STROKES[sign]) for i, sign in enumerate(signs) if sign != "."]
