"""Ogg Vorbis files, through vorbis-tools."""

import io
import shutil
import subprocess
import sys
import wave

import numpy as np

from . import meter
from .mixing import duck, make_way
from .synth import RATE, gain

QUALITY = 4
LAYER_QUALITY = -1
# In dBFS, for a decoded layer, alone and with its piece.
HIGHEST_LAYER_PEAK = -1.2
FULL_SCALE = 32767
# Samples by which a loop may start early.
LEADS = range(0, 800, 100)
# A layer has to stay in step with its piece, so it moves by less than a millisecond.
LAYER_LEADS = (*range(0, 40, 5), *range(-2, -44, -3))


def run(command, data=None):
    if not shutil.which(command[0]):
        sys.exit(f"{command[0]} is missing: install vorbis-tools")
    return subprocess.run(command, input=data, stdout=subprocess.PIPE, check=True).stdout


def write(path, x, quality=QUALITY):
    x = np.atleast_2d(x)
    data = np.round(x.T * FULL_SCALE).astype("<i2").tobytes()
    # oggenc picks a random stream serial unless it is given one.
    options = f"--quiet --raw --raw-chan={len(x)} --raw-rate={RATE} --quality={quality} --serial=1"
    path.write_bytes(run(["oggenc", *options.split(), "-"], data))


def write_loop(path, x):
    """Vorbis codes the two ends apart, which leaves a step. Cuts the loop where that is small."""
    steps = {}
    for lead in LEADS:
        write(path, np.roll(x, lead, axis=1))
        step, typical = meter.seam(read(path)[0])
        if step <= typical:
            return
        steps[lead] = step / typical
    write(path, np.roll(x, min(steps, key=steps.get), axis=1))


def write_layer(path, x, piece):
    """As `write_loop`, but also turns `x` down where the encoder's overshoot makes its sum with `piece` peak."""
    for lead in LAYER_LEADS:
        fitted = make_way(np.roll(x, lead, axis=1), piece)
        for _ in range(4):
            write(path, fitted, LAYER_QUALITY)
            heard = read(path)[0]
            step, typical = meter.seam(heard)
            if step > 1.5 * typical:
                break
            is_over = np.abs([*heard, *(heard + piece)]).max(axis=0) > gain(HIGHEST_LAYER_PEAK)
            if not is_over.any():
                return
            fitted = duck(fitted, np.where(is_over, 0.7, 1), "wrap")
    sys.exit(f"{path.name} has a seam or peaks with its piece at every lead")


def lead_of(loop, part):
    """The lead that `write_loop` gave a decoded loop, found from a part of what it was given."""
    return max(LEADS, key=lambda lead: np.vdot(loop, np.roll(part, lead, axis=1)))


def read(path):
    """The decoded channels, and the sample rate."""
    with wave.open(io.BytesIO(run(["oggdec", "--quiet", "--output=-", path]))) as file:
        data = np.frombuffer(file.readframes(file.getnframes()), "<i2")
        return data.reshape(-1, file.getnchannels()).T / FULL_SCALE, file.getframerate()
