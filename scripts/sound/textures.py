"""Noises of the physical world, shared by the effects, the ambience and the drums."""

import numpy as np

from .synth import add, clock, flutter, glide, hold, modes, noise, samples, sine, strike, sweep
from .synth import tone, unit, vowel


def thump(seconds, start, end):
    """A falling sine, driven so that small speakers carry its harmonics."""
    pitch = end + (start - end) * np.exp(-9 * clock(seconds) / seconds)
    return np.tanh(1.8 * sine(pitch) * strike(seconds))


def puff(rng, seconds, centre, octaves=1.0, attack=0.002):
    return noise(rng, seconds, centre, octaves) * strike(seconds, attack)


def whoosh(rng, seconds, *centres, peak=0.4, octaves=0.6):
    """Moving air, loudest at the share `peak` of its length."""
    shape = hold(seconds, seconds * peak, seconds * (1 - peak)) ** 1.5
    return sweep(rng, seconds, centres, octaves) * shape


def flame(rng, seconds, *centres, attack=0.02):
    """A ragged burst of fire."""
    roar = sweep(rng, seconds, centres, 0.95) * flutter(rng, seconds, 35, 0.55)
    return roar * strike(seconds, attack)


def knock(frequency, seconds):
    """Wood or shell."""
    return modes(frequency, seconds, [(1, 1, 1), (1.59, 0.5, 0.7), (2.71, 0.3, 0.4)], 0.0008)


def glass(frequency, seconds):
    """Ice or glass."""
    return modes(frequency, seconds, [(1, 1, 1), (1.004, 0.35, 0.8), (2.32, 0.2, 0.4), (4.25, 0.08, 0.2)], 0.0015)


def bubble(frequency, seconds):
    return sine(glide(seconds, frequency, frequency * 1.9)) * strike(seconds, 0.003)


def scatter(rng, seconds, count, grain):
    """Calls of `grain()`, which thin out and fade over `seconds`."""
    grains = [grain() for _ in range(count)]
    out = np.zeros(samples(seconds) + max(map(len, grains)))
    for x in grains:
        share = rng.random() ** 1.6
        add(out, x * rng.uniform(0.3, 1) * (1 - 0.9 * share) ** 2, share * seconds)
    return out


def crackle(rng, seconds, count, centre=4000):
    return scatter(rng, seconds, count, lambda: puff(rng, 0.012, centre * rng.uniform(0.5, 1.5)))


def bubbles(rng, seconds, count, low=350, high=1100):
    return scatter(rng, seconds, count, lambda: bubble(rng.uniform(low, high), rng.uniform(0.03, 0.08)))


def debris(rng, seconds, count, low=400, high=1300):
    return scatter(rng, seconds, count, lambda: knock(rng.uniform(low, high), 0.05))


def growl(rng, seconds, pitches, formants, roughness=0.6):
    """A throat. The half-pitch beating is what makes it a beast's."""
    pitch = glide(seconds, *pitches) * flutter(rng, seconds, 25, 0.05 * roughness)
    voice = tone(pitch, vowel(*formants)) * (1 + roughness * sine(pitch / 2))
    breath = noise(rng, seconds, formants[0] * 1.3, 0.8) * roughness * 0.4
    return np.tanh(unit((voice + breath) * flutter(rng, seconds, 40, roughness)))
