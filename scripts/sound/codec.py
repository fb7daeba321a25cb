"""Ogg Vorbis files, through vorbis-tools."""

import io
import shutil
import subprocess
import sys
import wave

import numpy as np

from . import meter
from .synth import RATE

QUALITY = 4
FULL_SCALE = 32767
# Samples by which a loop may start early.
LEADS = range(0, 800, 100)


def run(command, data=None):
    if not shutil.which(command[0]):
        sys.exit(f"{command[0]} is missing: install vorbis-tools")
    return subprocess.run(command, input=data, stdout=subprocess.PIPE, check=True).stdout


def write(path, x):
    x = np.atleast_2d(x)
    data = np.round(x.T * FULL_SCALE).astype("<i2").tobytes()
    # oggenc picks a random stream serial unless it is given one.
    options = f"--quiet --raw --raw-chan={len(x)} --raw-rate={RATE} --quality={QUALITY} --serial=1"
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


def read(path):
    """The decoded channels, and the sample rate."""
    with wave.open(io.BytesIO(run(["oggdec", "--quiet", "--output=-", path]))) as file:
        data = np.frombuffer(file.readframes(file.getnframes()), "<i2")
        return data.reshape(-1, file.getnchannels()).T / FULL_SCALE, file.getframerate()
