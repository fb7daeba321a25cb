"""Short tunes for rewards, endings and menus, in D like the music."""

from .instruments import celesta, choir, cymbal, gong, harp, horn, lute, marimba, snare, strings, taiko
from .mixing import room
from .notation import hertz, key
from .synth import after, layer, modes
from .textures import knock, whoosh


def line(rng, instrument, step, text):
    """Plays words such as `D4`, `D4+A4:3` (a chord of three steps) and `r`, one after another."""
    played, at = [], 0
    for token in text.split():
        word, _, length = token.partition(":")
        held = float(length or 1) * step
        if word != "r":
            played += [after(at, instrument(rng, hertz(key(name)), held)) for name in word.split("+")]
        at += held
    return layer(*played)


def blip(rng, frequency, held):
    return modes(frequency, 2.5 * held, [(1, 1, 1), (2, 0.15, 0.5), (4, 0.12, 0.25)])


def level_up(rng):
    run = line(rng, harp, 0.06, "D4 A4 D5 E5 A5")
    top = line(rng, celesta, 0.06, "r:2 D5 E5 A5 D6+A5")
    return room(rng, layer(run, 0.7 * top, 0.15 * whoosh(rng, 0.6, 500, 2000, 7000)), 1.0, 0.4)


def found(rng):
    tune = line(rng, marimba, 0.075, "A4 D5 A5")
    return room(rng, layer(tune, 0.4 * line(rng, blip, 0.075, "r:2 A6:3")), 0.7, 0.35)


def relic(rng):
    voices = line(rng, choir, 0.1, "Bb3+F4+D5:5 D4+A4+F#5:9")
    bells = line(rng, celesta, 0.1, "F5 Bb5 C6 D6 E6 F#6+D6:2 A6:3")
    return room(rng, layer(0.5 * voices, 0.6 * bells, 0.15 * gong(rng)), 2.0, 0.7)


def feat(rng):
    call = line(rng, horn, 0.1, "A3+D4 A3+D4 D4+A4:5")
    return room(rng, layer(0.5 * call, 0.6 * line(rng, celesta, 0.1, "D5 A5 D6:2 F#6:2")), 1.2, 0.5)


def victory(rng):
    """The theme, at last in the major."""
    step = 0.15
    tune = "D4:2 A3 D4:2 E4 F#4:2 G4 A4:3 Bb4:3 C5:3 D5:10"
    harmony = line(rng, strings, step, "D3+A3+F#4:12 Bb2+F4+D5:3 C3+G4+E5:3 D2+D3+A4+F#5:10")
    drums = [after(step * at, 0.8 * taiko(rng)) for at in (0, 6, 12, 15, 18)]
    roll = [after(step * (15 + i / 2), (0.15 + 0.05 * i) * snare(rng)) for i in range(6)]
    shine = after(step * 18, layer(0.25 * cymbal(rng), 0.35 * line(rng, celesta, 0.08, "D5 F#5 A5 D6 F#6 A6:8")))
    band = layer(line(rng, horn, step, tune), 0.4 * line(rng, lute, step, tune), 0.4 * harmony, *drums, *roll, shine)
    return room(rng, band, 2.0, 0.5)


def defeat(rng):
    """The theme starts, and sinks."""
    tune = line(rng, horn, 0.25, "D4:2 A3 D4 E4 F4:2 Eb4:3 D4:6")
    harmony = line(rng, strings, 0.25, "D3+F3+A3:5 Bb2+F3+D4:2 G2+Eb3+Bb3:3 D2+D3+F3+A3:6")
    return room(rng, layer(0.7 * tune, 0.4 * harmony, 0.6 * taiko(rng), after(2.5, 0.35 * gong(rng))), 2.2, 0.6)


def menu_move(rng):
    return layer(line(rng, blip, 0.03, "A5"), 0.4 * knock(440, 0.03))


def menu_press(rng):
    return layer(line(rng, blip, 0.055, "D5 A5:1.6"), 0.5 * knock(294, 0.05))


def menu_back(rng):
    return layer(line(rng, blip, 0.055, "D5 A4:1.4"), 0.4 * knock(220, 0.05))
