"""Measurements. Loudness follows ITU-R BS.1770."""

import numpy as np
from scipy import signal

from .synth import RATE, samples

# The standard's shelf and high-pass, for 44.1 kHz.
K_WEIGHTING = [
    [1.53084123, -2.65098000, 1.16907908, 1, -1.66365511, 0.71259543],
    [1, -2, 1, 1, -1.98916967, 0.98919904],
]
BLOCK = samples(0.4)
SEAM_WINDOW = samples(0.01)


def peak(x):
    return 20 * np.log10(np.abs(x).max() + 1e-12)


def block_powers(x, hop):
    power = (signal.sosfilt(K_WEIGHTING, np.atleast_2d(x)) ** 2).sum(axis=0)
    total = np.cumsum(np.pad(power, (1, max(0, BLOCK - len(power)))))
    return (total[BLOCK::hop] - total[:-BLOCK:hop]) / BLOCK


def lufs(power):
    return -0.691 + 10 * np.log10(power + 1e-20)


def integrated(x):
    """Gated loudness of the whole signal."""
    powers = block_powers(x, BLOCK // 4)
    powers = powers[lufs(powers) > -70]
    return lufs(powers[powers > powers.mean() / 10].mean()) if len(powers) else -np.inf


def momentary(x):
    """Loudness of the loudest 400 ms, which suits sounds too short to gate."""
    return lufs(block_powers(x, BLOCK // 40).max())


def seam(x):
    """The step from a loop's last sample to its first, and the RMS step within 10 ms of it."""
    steps = np.diff(np.concatenate([x[:, -SEAM_WINDOW:], x[:, :SEAM_WINDOW]], axis=1))
    others = np.delete(steps, SEAM_WINDOW - 1, axis=1)
    return np.abs(steps[:, SEAM_WINDOW - 1]).max(), np.sqrt(np.mean(others**2))


def band_share(x, band):
    """The share of the energy that lies between two frequencies."""
    energy = np.abs(np.fft.rfft(x)) ** 2
    hertz = np.fft.rfftfreq(x.shape[-1], 1 / RATE)
    return energy[..., (hertz >= band[0]) & (hertz <= band[1])].sum() / (energy.sum() + 1e-20)
