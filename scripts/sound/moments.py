"""A stinger for each big moment, timed to its picture, in D like the jingles."""

import numpy as np

from .instruments import bell, bowed_glass, choir, cymbal, flute, gong, harp, horn, lute, strings
from .instruments import taiko, trombone, tuba, war_drum
from .jingles import line
from .mixing import room
from .notation import note
from .synth import RATE, after, curve, flutter, glide, hold, layer, lowpass, modes, noise, samples, saw
from .synth import sine, strike, sweep, tone, vibrato
from .textures import bubbles, crackle, debris, flame, glass, knock, puff, scatter, thump, whoosh


def lasting(seconds, release, x):
    """`x` faded out so that it ends with its picture."""
    shape = hold(seconds, 0.001, release)
    return layer(x, np.zeros(samples(seconds)))[: len(shape)] * shape


def moment_evolution(rng):
    """Two voices circle ever faster and closer, and meet at 0.9 s. The theme's head rings out."""
    swell = curve(0.88, 0.12, 0.25, 0.5, 1) * hold(0.88, 0.04, 0.04)
    turns = sine(glide(0.88, 3.5, 8, 22))

    def voice(side, *names):
        pitch = glide(0.88, *map(note, names)) * 2 ** (side * turns * curve(0.88, 0.25, 0.15, 0.01))
        return tone(pitch, saw(1400)) * (1 + 0.5 * side * turns)

    spiral = voice(1, "D3", "A3", "D5") + voice(-1, "A3", "E4", "D5") + 0.8 * sweep(rng, 0.88, (300, 1200, 7000))
    blow = layer(1.5 * thump(0.6, 190, note("D2")), 0.7 * puff(rng, 0.2, 1200, 1.4), 0.5 * cymbal(rng))
    blaze = sum(
        tone(note(name) * detune * vibrato(1.7, 5.5, 0.003), saw(4500), rng.random())
        for name in ("D4", "A4", "D5", "F#5", "A5")
        for detune in (0.996, 1.004)
    )
    theme = line(rng, bell, 0.09, "D5+D6:2 A5 D6:2 E6 F#6:2 A6")
    fused = layer(blow, 0.36 * blaze * strike(1.7, 0.004), 0.3 * theme)
    return lasting(2.6, 0.7, room(rng, layer(0.4 * spiral * swell, after(0.9, fused)), 1.6, 0.45))


def moment_charm(rng):
    """Glitter climbs, over the warning band, to one chime at 0.5 s."""
    names = "A5 B5 D6 E6 F#6 A6 B6 A7 B7 D8 E8 F#8 A8".split()
    times = 0.45 * np.linspace(0, 1, len(names)) ** 0.8
    glitter = [after(at, (0.24 + 0.55 * at) * glass(note(name), 0.13)) for at, name in zip(times, names)]
    air = whoosh(rng, 0.5, 4500, 9000, peak=0.85, octaves=0.3)
    chime = layer(glass(note("E6"), 1.5), 0.7 * glass(note("A6"), 1.4), 0.3 * glass(note("A7"), 0.9))
    halo = line(rng, bowed_glass, 0.5, "A4+E5")
    return lasting(1.8, 0.5, room(rng, layer(*glitter, 0.08 * air, after(0.5, layer(chime, 0.1 * halo))), 1.4, 0.5))


def moment_chest(rng):
    """The lid jumps three times, flies open at 0.55 s, and coins spill."""

    def jolt(f):
        return layer(knock(f, 0.07), 0.5 * knock(f * 4.3, 0.03), 0.3 * puff(rng, 0.03, 1100))

    def coin():
        return modes(rng.uniform(3700, 6200), rng.uniform(0.08, 0.22), [(1, 1, 1), (1.47, 0.6, 0.7), (1.9, 0.3, 0.5)], 0.0005)

    times = (0, 0.055, 0.19, 0.24, 0.29, 0.38, 0.42, 0.455, 0.49)
    rattle = [after(at, (0.65 + 0.6 * at) * jolt(rng.uniform(190, 230) * (1 + at))) for at in times]
    lid = layer(thump(0.25, 210, 85), jolt(165), 0.6 * puff(rng, 0.12, 900), 0.4 * debris(rng, 0.15, 6, 300, 800))
    strum = [after(0.018 * i, lute(rng, note(name), 0.6)) for i, name in enumerate(("D4", "A4", "D5", "F#5", "B5"))]
    opened = layer(lid, 0.4 * layer(*strum), after(0.04, 0.4 * scatter(rng, 0.95, 70, coin)))
    return lasting(1.6, 0.3, room(rng, layer(*rattle, after(0.55, opened)), 0.8, 0.3))


def moment_boss_came(rng):
    """Drum and low brass on D, which heaves up a semitone and falls back. The roar has the middle."""
    brass = line(rng, trombone, 0.2, "D2+A2+D3:4 Eb2+Bb2+Eb3:2 D2+Ab2+D3:5")
    floor = line(rng, tuba, 0.2, "D2:4 Eb2:2 D2:5")
    drums = [after(at, level * war_drum(rng)) for at, level in ((0, 1.8), (0.66, 0.6), (0.8, 1), (1.2, 1.5))]
    band = layer(0.45 * lowpass(brass, 1100), 0.3 * floor, *drums, 0.3 * gong(rng))
    return lasting(2.4, 0.7, room(rng, band, 1.8, 0.45))


def moment_boss_died(rng):
    """A boom that slows as it sinks, then the horns rise to a major chord."""
    sinking = tone(glide(1.2, 220, 82, 49, 37), saw(330)) * strike(1.2, 0.01) * (1 + 0.5 * sine(glide(1.2, 26, 4)))
    boom = layer(1.7 * thump(1.5, 110, 36), 0.7 * sinking, 0.8 * flame(rng, 1.2, 1500, 300, 130, 70, attack=0.004))
    call = line(rng, horn, 0.11, "A3+E4+A4 A3+E4+A4 D4+F#4+A4+D5:6")
    chord = layer(0.4 * line(rng, trombone, 0.66, "D3+A3"), 0.6 * taiko(rng), 0.12 * cymbal(rng))
    return lasting(2.4, 0.55, room(rng, layer(boom, after(0.78, 0.32 * call), after(1, 0.6 * chord)), 1.8, 0.5))


def moment_front(rng):
    """A great mass heaves forward. It has no pitch, so it can be water, ice or rock."""
    ground = np.tanh(sweep(rng, 2.5, (55, 90, 130, 85, 50), 0.7) * flutter(rng, 2.5, 11, 0.6)) * hold(2.5, 0.35, 1.2)
    surge = whoosh(rng, 2.5, 130, 280, 750, 480, 200, peak=0.45, octaves=1.0) * flutter(rng, 2.5, 24, 0.4)
    crest = whoosh(rng, 1.6, 4000, 5500, 4200, peak=0.25, octaves=0.5) * flutter(rng, 1.6, 90, 0.8)
    heave = layer(0.7 * thump(0.9, 85, 42), 0.45 * debris(rng, 1.1, 30, 130, 480))
    return lasting(2.5, 0.4, room(rng, layer(ground, 0.75 * surge, after(0.8, 0.07 * crest), after(0.95, heave)), 1.3, 0.3))


def moment_death(rng):
    """A flame gasps four times and goes out. It is all noise, to sit under the chords of `defeat`."""
    gasps = [
        after(at, level * flame(rng, seconds, 0.6 * f, f, 0.4 * f, attack=0.04))
        for at, seconds, level, f in ((0, 0.6, 1, 1100), (0.42, 0.5, 0.9, 800), (0.8, 0.45, 0.7, 560), (1.2, 0.4, 0.55, 380))
    ]
    hollow = sweep(rng, 2.1, (900, 420, 200, 110, 70), 0.28) * (1 + 0.5 * sine(glide(2.1, 15, 3))) * hold(2.1, 0.2, 1.3)
    smoke = whoosh(rng, 0.7, 6500, 4200, peak=0.12, octaves=0.4)
    out = layer(0.35 * puff(rng, 0.2, 190, 0.6, attack=0.015), 0.05 * smoke)
    return lasting(2.2, 0.35, room(rng, layer(*gasps, 0.16 * hollow, 0.3 * crackle(rng, 1.5, 22, 5500), after(1.5, out)), 1.1, 0.3))


def moment_dawn(rng):
    """Water draws back, humming D and A. `victory` lets go of its chord at 4.2 s, and this one takes over."""

    def bird(f, count, gap, *shape):
        chirp = sine(glide(0.75 * gap, *(f * ratio for ratio in shape))) * hold(0.75 * gap, 0.01, 0.4 * gap)
        return layer(*(after(gap * i, rng.uniform(0.6, 1) * chirp) for i in range(count)))

    ebb = hold(4.4, 0.35, 3.8)
    water = sweep(rng, 4.4, (1300, 900, 550, 330, 200), 1.0) * flutter(rng, 4.4, 4, 0.3)
    foam = noise(rng, 4.4, 6000, 0.5) * flutter(rng, 4.4, 55, 0.5)
    hum = sum(noise(rng, 4.4, note(name), 0.012) for name in ("D3", "D4", "A4"))
    wash = layer((0.5 * water + 0.08 * foam + 0.11 * hum) * ebb, after(0.7, 0.16 * bubbles(rng, 2.8, 50, 400, 1400)))

    body = line(rng, strings, 3.6, "D2+D3+A3+F#4+E5+A5")
    voices = line(rng, choir, 3.6, "D4+A4+F#5")
    chord = layer(body, 0.7 * voices, 0.6 * line(rng, horn, 3.4, "A2+F#3"))
    chord *= hold(len(chord) / RATE, 1.4, 2.3)
    rays = line(rng, harp, 0.09, "D4 F#4 A4 D5 E5 F#5 A5 D6")
    theme = line(rng, flute, 0.14, "D5:2 A4 D5:2 E5 F#5:2 A5:4")
    calls = (
        (3.9, bird(4200, 2, 0.15, 0.9, 1.2, 1.25)),
        (4.6, bird(5000, 7, 0.055, 1.15, 0.9)),
        (5.25, bird(3900, 3, 0.17, 1.25, 1, 1.1)),
        (5.85, bird(4400, 2, 0.13, 0.9, 1.2, 1.25)),
        (6.2, bird(5300, 6, 0.05, 1.15, 0.9)),
    )
    birds = layer(*(after(at, call) for at, call in calls))
    sunrise = layer(after(3.1, 0.38 * chord), after(3.8, 0.22 * rays), after(4.2, 0.24 * theme), 0.14 * birds)
    return lasting(7, 0.8, room(rng, layer(wash, sunrise), 2.4, 0.55))
