"""Placing sounds in a space, and bringing them to their final level."""

import numpy as np
from scipy import ndimage, signal

from . import meter
from .synth import RATE, add_round, bell_curve, clock, equalise, gain, highpass, noise, ramp, samples

# Warnings sound here, and everything else is turned down here.
WARNING_BAND = (2000, 3200)
# In dBFS. The encoder overshoots a little.
CEILING = -2.2
# For a piece and its layer together. The piece alone reaches the ceiling above.
JOINT_CEILING = -1.9


def pan(x, side):
    """Mono to stereo at constant power, from -1 (left) to 1 (right)."""
    angle = (np.clip(side, -1, 1) + 1) * np.pi / 4
    return np.array([x * np.cos(angle), x * np.sin(angle)])


def impulse(rng, seconds):
    """The response of a room that falls by 60 dB in `seconds`, and faster in the treble."""
    t = clock(seconds)
    bands = ((350, 0.6, 1), (1300, 0.9, 0.8), (4500, 0.8, 0.45))
    x = sum(level * noise(rng, seconds, f, 0.9) * gain(-60 * t / (seconds * share)) for f, level, share in bands)
    x *= ramp((t - 0.012) / 0.025)
    return x / np.linalg.norm(x) * 0.45


def room(rng, x, seconds, wet):
    """A mono sound with reverberation."""
    out = wet * signal.fftconvolve(x, impulse(rng, seconds))
    out[: len(x)] += x
    return out


def hall(rng, loop, seconds):
    """The reverberation of a stereo loop, its tail wrapped round to the start."""
    responses = np.array([impulse(rng, seconds), impulse(rng, seconds)])
    out = np.zeros_like(loop)
    add_round(out, signal.oaconvolve(0.7 * loop + 0.3 * loop[::-1], responses, axes=1), 0)
    return out


def brighten(loop):
    """A treble shelf, which gives back the sparkle that the dip for warnings takes."""
    return equalise(loop, lambda f: gain(5 * f**2 / (f**2 + 2200**2)))


def warning_dip(hertz):
    return gain(-6 * bell_curve(hertz, np.sqrt(np.prod(WARNING_BAND)), 0.35))


def limit(x, mode):
    """Holds peaks under the ceiling, looking ahead. `mode` is how scipy extends the ends."""
    return duck(x, gain(CEILING) / np.maximum(np.abs(np.atleast_2d(x)).max(axis=0), gain(CEILING)), mode)


def duck(x, allowed, mode):
    """Turns `x` down smoothly, to no more than the gain allowed at each sample."""
    size = samples(0.012) | 1
    allowed = ndimage.minimum_filter1d(allowed, size, mode=mode)
    return x * ndimage.uniform_filter1d(allowed, size, mode=mode)


def master_effect(x, loudness, is_warning):
    x = highpass(np.pad(x, (0, samples(0.05))), 35)
    if not is_warning:
        margin = samples(0.02)
        x = equalise(np.pad(x, margin), warning_dip)[margin:-margin]
    x = x[: np.flatnonzero(np.abs(x) > np.abs(x).max() * gain(-54))[-1] + samples(0.01)]
    t = np.arange(len(x)) / RATE
    x = x * ramp(t / 0.0005) * ramp(t[::-1] / 0.01)
    for _ in range(3):
        x = limit(x * gain(loudness - meter.momentary(x)), "nearest")
    return x


def master_loop(x, loudness):
    x = equalise(x, lambda f: warning_dip(f) * ramp((f - 20) / 25))
    for _ in range(2):
        x = limit(x * gain(loudness - meter.integrated(x)), "wrap")
    return x


def make_way(x, piece):
    """Turns a layer down wherever its sum with `piece` would pass the ceiling. Any share of it is then safe too."""
    headroom = gain(JOINT_CEILING) - np.sign(x) * piece
    return duck(x, np.clip(headroom / (np.abs(x) + 1e-9), 0, 1).min(axis=0), "wrap")
