"""Stereo loops of the island. Every layer is made on a circle, so there is no seam to hide."""

import numpy as np

from .mixing import pan
from .synth import add_round, flutter, hold, noise, sweep
from .textures import bubbles, crackle, knock, puff


def bed(rng, seconds, centre, octaves, rate, depth):
    """Wavering noise, partly the same in both ears."""
    middle, left, right = (noise(rng, seconds, centre, octaves) * flutter(rng, seconds, rate, depth) for _ in range(3))
    return 0.7 * np.array([middle + left, middle + right])


def wave(rng):
    """A swell that breaks, then drains away as foam."""
    seconds = rng.uniform(7.5, 9.5)
    out = 0
    for side in (-0.8, 0.8):
        body = sweep(rng, seconds, (200, 450, 1000, 900, 700, 500, 400), 1.2) * hold(seconds, 2.6, seconds - 2.6) ** 3
        foam = noise(rng, seconds, 4500, 1.0) * flutter(rng, seconds, 45, 0.35) * hold(seconds, 4, seconds - 4) ** 3
        out += pan(body * flutter(rng, seconds, 3, 0.25) + 0.22 * foam, side)
    return out


def sea(rng):
    seconds = 32
    out = 0.22 * bed(rng, seconds, 220, 1.3, 0.3, 0.3) + 0.09 * bed(rng, seconds, 1500, 1.5, 0.5, 0.4)
    for at in (1, 7.8, 13.4, 20.5, 26.2):
        lean = rng.uniform(-0.3, 0.3)
        add_round(out, wave(rng) * rng.uniform(0.65, 1) * np.array([[1 - lean], [1 + lean]]), at)
        add_round(out, pan(0.05 * bubbles(rng, 3, 40, 400, 1500), 2 * lean), at + 3.5)
    return out


def fire(rng):
    seconds = 16
    out = 0.22 * bed(rng, seconds, 130, 1.0, 5, 0.5) + 0.11 * bed(rng, seconds, 550, 1.0, 14, 0.7)
    out += 0.02 * bed(rng, seconds, 5000, 0.9, 40, 0.9)
    grains = (
        (600, 0.8, lambda: puff(rng, rng.uniform(0.004, 0.014), rng.uniform(1500, 7000), attack=0.0004)),
        (40, 1.1, lambda: crackle(rng, 0.15, 7)),
        (28, 1.0, lambda: knock(rng.uniform(500, 1400), 0.02)),
    )
    for count, level, grain in grains:
        for at in rng.uniform(0, seconds, count):
            add_round(out, pan(grain() * level * (0.15 + rng.random() ** 3), rng.uniform(-0.8, 0.8)), at)
    return out
