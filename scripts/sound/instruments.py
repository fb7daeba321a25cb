"""The band. A pitched instrument takes (rng, frequency, seconds held), a drum only the rng."""

import numpy as np

from .synth import clock, flutter, hold, layer, modes, noise, saw, strike, tone, vibrato, vowel
from .textures import knock, puff, thump


def flute(rng, frequency, held):
    seconds = held + 0.07
    t = clock(seconds)
    scoop = 1 - 0.012 * np.exp(-t / 0.025)
    waver = vibrato(seconds, rng.uniform(4.9, 5.5), 0.005, 0.45)
    body = tone(frequency * scoop * waver, lambda n, _: np.where(n % 2, 1, 0.75) / n**2.1)
    breath = noise(rng, seconds, frequency * 2, 0.8) * (0.03 + 0.16 * np.exp(-t / 0.04))
    phrase = (0.8 + 0.2 * np.sin(np.pi * t / seconds)) * waver**14
    return (body + breath) * phrase * hold(seconds, 0.03, 0.11)


def ensemble(rng, frequency, seconds, spectrum, cents):
    """Three players of one note, none quite in tune."""
    out = 0
    for detune in (-cents, 0, cents):
        waver = vibrato(seconds, rng.uniform(4.3, 6), 0.003)
        pitch = frequency * 2 ** (detune * rng.uniform(0.6, 1.3) / 1200) * waver
        out += tone(pitch, spectrum, rng.random()) * (0.3 if detune else 0.6)
    return out


def squeezebox(rng, frequency, held):
    seconds = held + 0.04

    def reed(number, hertz):
        return saw(2400)(number, hertz) * np.where(number % 2, 1, 0.5)

    return ensemble(rng, frequency, seconds, reed, 9) * hold(seconds, 0.025, 0.08)


def horn(rng, frequency, held):
    seconds = held + 0.1
    t = clock(seconds)
    pitch = frequency * (1 - 0.02 * np.exp(-t / 0.03)) * vibrato(seconds, rng.uniform(4.6, 5.4), 0.003, 0.6)
    bite = hold(seconds, 0.08, 0.2) * (0.55 + 0.45 * np.exp(-t / 0.25))
    body = tone(pitch, saw(frequency * 1.5)) * (1 - bite) + tone(pitch, saw(900 + frequency * 3)) * bite
    second = tone(pitch * 1.004, saw(frequency * 3), rng.random())
    return (body + 0.3 * second) * hold(seconds, 0.03, 0.15)


def strings(rng, frequency, held):
    seconds = held + 0.45
    return ensemble(rng, frequency, seconds, saw(2200), 10) * hold(seconds, 0.25, 0.6)


def staccato(rng, frequency, held):
    seconds = min(held, 0.25) + 0.22
    return ensemble(rng, frequency, seconds, saw(2600), 12) * strike(seconds, 0.012)


def choir(rng, frequency, held):
    seconds = held + 0.55
    voices = ensemble(rng, frequency, seconds, vowel(560, 950, 3300), 13)
    return (voices + 0.03 * noise(rng, seconds, 1100)) * hold(seconds, 0.35, 0.7)


def plucked(frequency, ring, place, slope, count):
    """A stiff string, plucked at the share `place` of its length. High partials die first."""
    partials = [
        (n * (1 + 4e-5 * n * n), np.sin(np.pi * n * place) / n**slope, 1 / (1 + 0.22 * (n - 1)))
        for n in range(1, count + 1)
    ]
    return modes(frequency, ring, partials)


def lute(rng, frequency, held):
    string = plucked(frequency, min(1.6, held + 0.6), rng.uniform(0.14, 0.2), 1.15, 22)
    return layer(string, 0.05 * puff(rng, 0.025, 1800))


def harp(rng, frequency, held):
    return plucked(frequency, max(1.9, held), rng.uniform(0.26, 0.33), 1.6, 12)


def bass(rng, frequency, held):
    seconds = held + 0.05
    string = plucked(frequency, seconds + 1.3, rng.uniform(0.18, 0.22), 1.2, 14)
    shape = hold(seconds, 0.006, 0.08)
    return np.tanh(1.3 * string[: len(shape)]) * shape


def marimba(rng, frequency, held):
    bar = modes(frequency, 0.75, [(1, 1, 1), (4, 0.3, 0.3), (9.9, 0.07, 0.1)])
    return layer(bar, 0.08 * puff(rng, 0.02, 900))


def celesta(rng, frequency, held):
    partials = [(1, 1, 1), (1.003, 0.2, 1), (2, 0.25, 0.6), (4.02, 0.12, 0.25), (6.27, 0.04, 0.1)]
    return modes(frequency, held + 1.2, partials)


def taiko(rng):
    skin = modes(rng.uniform(108, 114), 0.45, [(1, 0.4, 1), (1.59, 0.35, 0.7), (2.3, 0.25, 0.4)])
    return layer(thump(0.55, 125, 55), skin, 0.35 * puff(rng, 0.07, 700, 1.2))


def frame_drum(rng):
    skin = modes(rng.uniform(215, 225), 0.2, [(1, 0.5, 1), (1.47, 0.4, 0.7), (2.1, 0.25, 0.5)])
    return layer(0.7 * thump(0.22, 210, 147), skin, 0.4 * puff(rng, 0.05, 1500, 1.2))


def snare(rng):
    return layer(0.7 * thump(0.1, 280, 190), 0.7 * puff(rng, 0.22, 3800, 1.4))


def clave(rng):
    return knock(rng.uniform(870, 890), 0.08)


def shaker(rng):
    return puff(rng, 0.1, 7500, 0.5, attack=0.014)


def cymbal(rng):
    ring = modes(1, 2.6, [(f, 0.05, rng.uniform(0.4, 1)) for f in rng.uniform(3200, 10000, 50)])
    return puff(rng, 2.6, 6500, 0.9, attack=0.006) * flutter(rng, 2.6, 12, 0.15) + ring


def gong(rng):
    ratios = (1, 1.5, 2.02, 2.71, 3.36, 4.05, 4.9, 5.93, 7.1, 8.6, 10.3)
    body = modes(73.4, 4.5, [(r, 1 / r**0.6, rng.uniform(0.6, 1)) for r in ratios], 0.01)
    return body + 0.25 * puff(rng, 4.5, 1200, 1.1, attack=0.5)


PITCHED = {
    play.__name__: play
    for play in (flute, squeezebox, horn, strings, staccato, choir, lute, harp, bass, marimba, celesta)
}
DRUMS = {play.__name__: play for play in (taiko, frame_drum, snare, clave, shaker, cymbal, gong)}
