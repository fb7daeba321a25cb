"""A signature for each family of charms. Each has its own voice and its own figure."""

from .instruments import flute, harp, horn, lute
from .jingles import line
from .mixing import room
from .notation import note
from .synth import after, flutter, glide, hold, layer, lowpass, modes, saw, sine, strike, tone, vibrato
from .textures import crackle, flame, glass, puff, whoosh


def charm_wind(rng):
    """A breath through a flute."""
    return layer(0.5 * line(rng, flute, 0.11, "G5 A5:2"), 0.25 * whoosh(rng, 0.5, 700, 1400, 900))


def charm_water(rng):
    """Three drops."""

    def drop(rng, frequency, held):
        return sine(glide(0.16, 0.65 * frequency, *[frequency] * 6)) * strike(0.16, 0.006)

    return room(rng, line(rng, drop, 0.085, "C6 G5 D6"), 0.45, 0.45)


def charm_frost(rng):
    """Two icicles."""
    return room(rng, layer(glass(note("A6"), 0.35), after(0.07, 0.35 * glass(note("D8"), 0.35))), 0.4, 0.3)


def charm_oil(rng):
    """Two slow, round glugs."""

    def glug(rng, frequency, held):
        pitch = glide(0.2, 0.7 * frequency, *[frequency] * 3) * vibrato(0.2, 22, 0.03, 0.05)
        return tone(pitch, saw(450)) * strike(0.2, 0.025)

    return line(rng, glug, 0.13, "F4 C4")


def charm_ash(rng):
    """A muffled note that sinks into dust."""
    sigh = sine(glide(0.45, note("G4"), note("G4"), *[note("F4")] * 4)) * flutter(rng, 0.45, 60, 0.4)
    dust = puff(rng, 0.45, 5500, 0.6, attack=0.07) * flutter(rng, 0.45, 110, 0.7)
    return layer(sigh * strike(0.45, 0.05), 0.25 * dust, 0.3 * puff(rng, 0.25, 700, attack=0.03))


def charm_wood(rng):
    """Three taps on wooden bars."""

    def bar(rng, frequency, held):
        return layer(modes(frequency, 0.13, [(1, 1, 1), (3, 0.3, 0.4), (6.2, 0.1, 0.2)]), 0.15 * puff(rng, 0.015, 900))

    return line(rng, bar, 0.06, "C5 C5:2 G4")


def charm_height(rng):
    """A harp that climbs two octaves."""

    def string(rng, frequency, held):
        x = strike(0.4)
        return harp(rng, frequency, held)[: len(x)] * x

    return room(rng, line(rng, string, 0.05, "G4 D5 G5 D6 G6"), 0.5, 0.45)


def charm_flame(rng):
    """A wick that catches on a bright fifth."""
    glow = sum(tone(glide(0.34, 0.9 * f, *[f] * 7), saw(1300)) for f in (note("D5"), note("A5")))
    glow *= flutter(rng, 0.34, 30, 0.35) * strike(0.34, 0.04)
    return layer(0.6 * glow, 0.5 * flame(rng, 0.25, 300, 1000, 600), after(0.05, 0.15 * crackle(rng, 0.2, 5)))


def charm_hunt(rng):
    """A far horn."""
    return room(rng, lowpass(line(rng, horn, 0.1, "D4 A4:1.6"), 1600), 0.5, 0.45)


def charm_hearth(rng):
    """A warm chord, strummed on a lute."""
    strings = [after(0.025 * i, lute(rng, note(name), 0.2)) for i, name in enumerate(("F3", "C4", "F4", "A4"))]
    shape = hold(0.65, 0.008, 0.3)
    return lowpass(layer(*strings)[: len(shape)] * shape, 1400)
