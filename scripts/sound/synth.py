"""Building blocks: envelopes, oscillators, noise and filters.

A signal is an array of samples with time on its last axis. Times are in seconds, frequencies in Hz.
"""

import numpy as np
from scipy import signal

RATE = 44100
TAU = 2 * np.pi
TABLE_SIZE = 4096
HIGHEST_PARTIAL = 12000


def samples(seconds):
    return round(seconds * RATE)


def clock(seconds):
    return np.arange(samples(seconds)) / RATE


def gain(decibels):
    return 10 ** (decibels / 20)


def curve(seconds, *values):
    """Straight lines through evenly spaced values."""
    return np.interp(clock(seconds), np.linspace(0, seconds, len(values)), values)


def glide(seconds, *frequencies):
    """A slide through evenly spaced frequencies, straight in pitch."""
    return np.exp(curve(seconds, *np.log(frequencies)))


def ramp(x):
    """A smooth step from 0 to 1 as `x` goes from 0 to 1."""
    x = np.clip(x, 0, 1)
    return x * x * (3 - 2 * x)


def strike(seconds, attack=0.002):
    """An envelope that rises, then dies away to nothing."""
    t = clock(seconds)
    return ramp(t / attack) * np.exp(-5 * t / seconds) * ramp((seconds - t) / (0.2 * seconds))


def hold(seconds, attack, release):
    """An envelope that rises, stays and falls, all within `seconds`."""
    t = clock(seconds)
    return ramp(t / attack) * ramp((seconds - t) / release)


def vibrato(seconds, rate, depth, delay=0.3):
    """A factor on frequency that sets in over `delay`."""
    t = clock(seconds)
    return 1 + depth * ramp(t / delay) * np.sin(TAU * rate * t)


def sine(frequency):
    """A sine that follows one frequency for each sample."""
    return np.sin(TAU * np.cumsum(frequency) / RATE)


def tone(frequency, spectrum, phase=0.0):
    """A band-limited wave. `spectrum(number, hertz)` gives the harmonics' amplitudes."""
    numbers = np.arange(1, np.clip(int(HIGHEST_PARTIAL / frequency.max()), 1, 128) + 1)
    bins = np.zeros(TABLE_SIZE // 2 + 1, complex)
    bins[numbers] = spectrum(numbers, numbers * frequency.mean()) * np.exp(0.7j * numbers**2)
    table = unit(np.fft.irfft(bins))
    place = (np.cumsum(frequency) / RATE + phase) % 1 * TABLE_SIZE
    return np.interp(place, np.arange(TABLE_SIZE + 1), np.append(table, table[0]))


def saw(cutoff):
    """The spectrum of a sawtooth behind a low-pass filter."""
    return lambda number, hertz: 1 / number / np.sqrt(1 + (hertz / cutoff) ** 4)


def vowel(*formants):
    """The spectrum of a voice. Each formant is half as strong as the one before."""

    def spectrum(number, hertz):
        peaks = (0.5**i / (1 + ((hertz - f) / (60 + f / 12)) ** 2) for i, f in enumerate(formants))
        return (sum(peaks) + 0.3 / number**2) / np.sqrt(number)

    return spectrum


def modes(frequency, seconds, partials, attack=0.002):
    """A struck body. Each partial is (frequency ratio, amplitude, share of the length)."""
    out = np.zeros(samples(seconds))
    for ratio, amplitude, share in partials:
        if frequency * ratio < HIGHEST_PARTIAL:
            length = seconds * share
            wave = np.sin(TAU * frequency * ratio * clock(length))
            add(out, amplitude * wave * strike(length, attack), 0)
    return out


def unit(x):
    """`x` with the power of a full-scale sine."""
    return x / np.sqrt(2 * np.mean(x**2))


def lowpass(x, cutoff, order=2):
    return signal.sosfilt(signal.butter(order, cutoff, "low", fs=RATE, output="sos"), x)


def highpass(x, cutoff, order=2):
    return signal.sosfilt(signal.butter(order, cutoff, "high", fs=RATE, output="sos"), x)


def bell_curve(hertz, centre, octaves):
    return np.exp(-0.5 * (np.log2(np.maximum(hertz, 1) / centre) / octaves) ** 2)


def equalise(x, response):
    """Filters `x` as a circle by `response(hertz)`, so a loop stays a loop."""
    size = x.shape[-1]
    return np.fft.irfft(np.fft.rfft(x) * response(np.fft.rfftfreq(size, 1 / RATE)), size)


def noise(rng, seconds, centre, octaves=1.0):
    """A band of noise that loops."""
    white = rng.standard_normal(samples(seconds))
    return unit(equalise(white, lambda f: bell_curve(f, centre, octaves) / np.sqrt(f + 20)))


def sweep(rng, seconds, centres, octaves=0.7):
    """A band of noise whose centre slides through `centres`."""
    size = samples(seconds)
    hertz, times, frames = signal.stft(rng.standard_normal(size), RATE, nperseg=1024, noverlap=768)
    path = np.exp(np.interp(times, np.linspace(0, seconds, len(centres)), np.log(centres)))
    mask = bell_curve(hertz[:, None], path, octaves) / np.sqrt(hertz[:, None] + 20)
    mask /= np.linalg.norm(mask, axis=0)
    return unit(signal.istft(frames * mask, RATE, nperseg=1024, noverlap=768)[1][:size])


def flutter(rng, seconds, rate, depth):
    """A factor that wanders round 1 at about `rate` times a second, and loops."""
    white = rng.standard_normal(samples(seconds))
    slow = equalise(white, lambda f: (f > 0) * np.exp(-((f / rate) ** 2)))
    return np.exp(depth * np.tanh(unit(slow)))


def add(out, x, at):
    """Adds `x` into `out` at a time, cut off where `out` ends."""
    start = samples(at)
    part = out[..., start : start + x.shape[-1]]
    part += x[..., : part.shape[-1]]


def add_round(out, x, at):
    """Adds `x` into the loop `out` at a time. What passes the end comes in at the start."""
    start = samples(at) % out.shape[-1]
    while x.shape[-1]:
        size = min(x.shape[-1], out.shape[-1] - start)
        out[..., start : start + size] += x[..., :size]
        x, start = x[..., size:], 0


def after(seconds, x):
    return np.concatenate([np.zeros(samples(seconds)), x])


def layer(*signals):
    """The sum of mono signals of any lengths."""
    out = np.zeros(max(map(len, signals)))
    for x in signals:
        add(out, x, 0)
    return out
