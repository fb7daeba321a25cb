"""The band. A pitched instrument takes (rng, frequency, seconds held), a drum only the rng."""

import numpy as np

from .synth import after, clock, flutter, glide, hold, layer, lowpass, modes, noise, saw, sine, strike
from .synth import sweep, tone, vibrato, vowel
from .textures import bubble, glass, knock, puff, thump


def flute(rng, frequency, held):
    seconds = held + 0.07
    t = clock(seconds)
    scoop = 1 - 0.012 * np.exp(-t / 0.025)
    waver = vibrato(seconds, rng.uniform(4.9, 5.5), 0.005, 0.45)
    body = tone(frequency * scoop * waver, lambda n, _: np.where(n % 2, 1, 0.75) / n**2.1)
    breath = noise(rng, seconds, frequency * 2, 0.8) * (0.03 + 0.16 * np.exp(-t / 0.04))
    phrase = (0.8 + 0.2 * np.sin(np.pi * t / seconds)) * waver**14
    return (body + breath) * phrase * hold(seconds, 0.03, 0.11)


def ensemble(rng, frequency, seconds, spectrum, cents):
    """Three players of one note, none quite in tune."""
    out = 0
    for detune in (-cents, 0, cents):
        waver = vibrato(seconds, rng.uniform(4.3, 6), 0.003)
        pitch = frequency * 2 ** (detune * rng.uniform(0.6, 1.3) / 1200) * waver
        out += tone(pitch, spectrum, rng.random()) * (0.3 if detune else 0.6)
    return out


def squeezebox(rng, frequency, held):
    seconds = held + 0.04

    def reed(number, hertz):
        return saw(2400)(number, hertz) * np.where(number % 2, 1, 0.5)

    return ensemble(rng, frequency, seconds, reed, 9) * hold(seconds, 0.025, 0.08)


def horn(rng, frequency, held):
    seconds = held + 0.1
    t = clock(seconds)
    pitch = frequency * (1 - 0.02 * np.exp(-t / 0.03)) * vibrato(seconds, rng.uniform(4.6, 5.4), 0.003, 0.6)
    bite = hold(seconds, 0.08, 0.2) * (0.55 + 0.45 * np.exp(-t / 0.25))
    body = tone(pitch, saw(frequency * 1.5)) * (1 - bite) + tone(pitch, saw(900 + frequency * 3)) * bite
    second = tone(pitch * 1.004, saw(frequency * 3), rng.random())
    return (body + 0.3 * second) * hold(seconds, 0.03, 0.15)


def strings(rng, frequency, held):
    seconds = held + 0.45
    return ensemble(rng, frequency, seconds, saw(2200), 10) * hold(seconds, 0.25, 0.6)


def staccato(rng, frequency, held):
    seconds = min(held, 0.25) + 0.22
    return ensemble(rng, frequency, seconds, saw(2600), 12) * strike(seconds, 0.012)


def choir(rng, frequency, held):
    seconds = held + 0.55
    voices = ensemble(rng, frequency, seconds, vowel(560, 950, 3300), 13)
    return (voices + 0.03 * noise(rng, seconds, 1100)) * hold(seconds, 0.35, 0.7)


def plucked(frequency, ring, place, slope, count):
    """A stiff string, plucked at the share `place` of its length. High partials die first."""
    partials = [
        (n * (1 + 4e-5 * n * n), np.sin(np.pi * n * place) / n**slope, 1 / (1 + 0.22 * (n - 1)))
        for n in range(1, count + 1)
    ]
    return modes(frequency, ring, partials)


def lute(rng, frequency, held):
    string = plucked(frequency, min(1.6, held + 0.6), rng.uniform(0.14, 0.2), 1.15, 22)
    return layer(string, 0.05 * puff(rng, 0.025, 1800))


def harp(rng, frequency, held):
    return plucked(frequency, max(1.9, held), rng.uniform(0.26, 0.33), 1.6, 12)


def bass(rng, frequency, held):
    seconds = held + 0.05
    string = plucked(frequency, seconds + 1.3, rng.uniform(0.18, 0.22), 1.2, 14)
    shape = hold(seconds, 0.006, 0.08)
    return np.tanh(1.3 * string[: len(shape)]) * shape


def marimba(rng, frequency, held):
    bar = modes(frequency, 0.75, [(1, 1, 1), (4, 0.3, 0.3), (9.9, 0.07, 0.1)])
    return layer(bar, 0.08 * puff(rng, 0.02, 900))


def celesta(rng, frequency, held):
    partials = [(1, 1, 1), (1.003, 0.2, 1), (2, 0.25, 0.6), (4.02, 0.12, 0.25), (6.27, 0.04, 0.1)]
    return modes(frequency, held + 1.2, partials)


def bell(rng, frequency, held):
    partials = [(0.5, 0.12, 1), (1, 1, 1), (1.002, 0.4, 0.9), (2, 0.2, 0.6), (2.76, 0.25, 0.4), (5.4, 0.14, 0.2), (8.93, 0.06, 0.1)]
    return modes(frequency, held + 2.4, partials, 0.001)


def icicle(rng, frequency, held):
    return glass(frequency, rng.uniform(0.3, 0.4))


def bowed_glass(rng, frequency, held):
    """Nearly pure, with the slow beat of a rim that is not quite round."""
    seconds = held + 0.5
    t = clock(seconds)
    partials = ((1, 0, 1), (1, rng.uniform(1.6, 2.6), 0.25), (2, 0, 0.2), (3, 1, 0.09), (5, 0, 0.02))
    ring = sum(level * sine(np.full_like(t, frequency * ratio + beat)) for ratio, beat, level in partials)
    return (ring + 0.04 * noise(rng, seconds, frequency * 2, 0.06)) * hold(seconds, 0.16, 0.6)


def viol(rng, frequency, held):
    """One player, bowing near the bridge with hardly any vibrato."""
    seconds = held + 0.25
    pitch = frequency * vibrato(seconds, rng.uniform(4, 4.6), 0.002, 1.2)
    string = tone(pitch, lambda n, hertz: saw(3000)(n, hertz) * (0.4 + np.abs(np.sin(0.4 * n))))
    return string * flutter(rng, seconds, 9, 0.1) * hold(seconds, 0.18, 0.4)


def throb(rng, frequency, held):
    return modes(frequency, held + 0.3, [(1, 1, 1), (2, 0.5, 0.7), (3, 0.22, 0.45), (5, 0.06, 0.2)], 0.008)


def chalumeau(rng, frequency, held):
    """A hollow single reed that slurs up to each note."""
    seconds = 0.9 * held + 0.03
    pitch = frequency * (1 - 0.04 * np.exp(-clock(seconds) / 0.03)) * vibrato(seconds, rng.uniform(4.4, 5), 0.007, 0.5)
    body = tone(pitch, lambda n, hertz: saw(1900)(n, hertz) * np.where(n % 2, 1, 0.1))
    return (body + 0.025 * noise(rng, seconds, 1400, 0.7)) * hold(seconds, 0.018, 0.05)


def bassoon(rng, frequency, held):
    seconds = 0.8 * held + 0.03
    pitch = frequency * (1 - 0.025 * np.exp(-clock(seconds) / 0.02)) * vibrato(seconds, rng.uniform(4.6, 5.2), 0.004)
    return tone(pitch, vowel(480, 1150)) * hold(seconds, 0.015, 0.05)


def banjo(rng, frequency, held):
    string = plucked(frequency, min(0.7, held + 0.25), rng.uniform(0.09, 0.12), 0.85, 16)
    return layer(string, 0.25 * knock(310, 0.04))


def log_drum(rng, frequency, held):
    return layer(modes(frequency, 0.34, [(1, 1, 1), (2.57, 0.35, 0.35), (4.6, 0.15, 0.15)], 0.001), 0.12 * puff(rng, 0.015, 800))


def tub(rng, frequency, held):
    """A slack string on a washtub, pulled up to pitch."""
    seconds = held + 0.12
    pitch = frequency * (1 - 0.09 * np.exp(-clock(seconds) / 0.03))
    return tone(pitch, saw(220)) * strike(seconds, 0.006) ** 0.6 + 0.5 * tone(pitch, saw(700)) * strike(seconds) ** 3


def frog(rng, frequency, held):
    """A rattling croak whose mouth opens as it goes."""
    seconds = 0.85 * held
    pitch = frequency * glide(seconds, 0.85, 1, 1, 1.1)
    mouth = clock(seconds) / seconds
    voice = tone(pitch, vowel(380, 900)) * (1 - mouth) + tone(pitch, vowel(850, 1500)) * mouth
    rattle = (0.5 + 0.5 * sine(glide(seconds, rng.uniform(30, 36), 44))) ** 2
    return voice * rattle * hold(seconds, 0.012, 0.04)


def trombone(rng, frequency, held):
    """Two players, blowing hard enough to rasp."""
    seconds = 0.92 * held + 0.05
    t = clock(seconds)
    blare = hold(seconds, 0.05, 0.12) * (0.6 + 0.4 * np.exp(-t / 0.12) + 0.35 * t / max(seconds, 1))
    out = 0
    for detune, level in ((0.998, 1), (1.003, 0.45)):
        pitch = frequency * detune * (1 - 0.035 * np.exp(-t / 0.025)) * flutter(rng, seconds, 60, 0.004)
        bright = tone(pitch, lambda n, hertz: saw(1500)(n, hertz) * n**0.55)
        out += level * (tone(pitch, saw(350)) * (1 - blare) + bright * blare)
    return out * hold(seconds, 0.015, 0.07)


def tuba(rng, frequency, held):
    seconds = 0.85 * held + 0.04
    pitch = frequency * (1 - 0.03 * np.exp(-clock(seconds) / 0.02))
    body = tone(pitch, saw(260)) + 0.8 * tone(pitch, saw(900)) * strike(seconds, 0.02)
    return body * hold(seconds, 0.012, 0.05)


def cello(rng, frequency, held):
    """A short, hard stroke that stops before the next."""
    seconds = min(held, 0.35) + 0.06
    bite = np.exp(-clock(seconds) / 0.05)
    string = ensemble(rng, frequency, seconds, saw(650), 7) + bite * tone(np.full_like(bite, frequency), saw(1900))
    return np.tanh(string + 0.15 * bite * noise(rng, seconds, 900)) * hold(seconds, 0.005, 0.6 * seconds)


def fiddle(rng, frequency, held):
    """One player who digs in, with a quick vibrato."""
    seconds = 0.92 * held + 0.04
    t = clock(seconds)
    pitch = frequency * (1 - 0.015 * np.exp(-t / 0.02)) * vibrato(seconds, rng.uniform(6.2, 6.9), 0.007, 0.25)
    string = tone(pitch, lambda n, hertz: saw(2000)(n, hertz) * (0.5 + np.abs(np.sin(hertz / 330))))
    scratch = 0.25 * noise(rng, seconds, 1300) * np.exp(-t / 0.025)
    return (string + scratch) * (0.75 + 0.25 * np.exp(-t / 0.08)) * hold(seconds, 0.012, 0.05)


def tremolo(rng, frequency, held):
    """Strings that shudder, and lean into each note."""
    seconds = held + 0.08
    bows = 0.62 + 0.38 * sine(np.full(len(clock(seconds)), rng.uniform(12, 14)))
    return ensemble(rng, frequency, seconds, saw(1800), 12) * bows * glide(seconds, 0.7, 1) * hold(seconds, 0.03, 0.12)


def ice_string(rng, frequency, held):
    """A struck cable under the ice. Its partials are stretched, and a chirp runs ahead of them."""
    seconds = min(held, 0.4) + 0.2
    wire = modes(frequency, seconds, [(n * (1 + 5e-4 * n * n), 1 / n**0.8, 1 / n**0.3) for n in range(1, 13)], 0.001)
    chirp = sine(frequency * (2 + 14 * np.exp(-clock(0.08) / 0.012))) * strike(0.08)
    return np.tanh(layer(wire, 0.35 * chirp))


def gale(rng, frequency, held):
    """Wind over an edge of ice, which shivers on a note."""
    seconds = held + 0.12
    pitch = frequency * (1 - 0.03 * np.exp(-clock(seconds) / 0.04))
    edge = tone(pitch, lambda n, hertz: saw(2000)(n, hertz) * np.where(n == 1, 0.6, 1))
    shiver = 0.65 + 0.35 * sine(glide(seconds, 11, 17))
    return (edge * shiver + 0.2 * noise(rng, seconds, 2 * frequency, 0.08)) * hold(seconds, 0.03, 0.15)


def jaw_harp(rng, frequency, held):
    """A low twang in a mouth that closes."""
    seconds = min(held, 0.5) + 0.05
    pitch = frequency * (1 + 0.03 * np.exp(-clock(seconds) / 0.015))
    mouth = np.exp(-clock(seconds) / 0.07)
    twang = tone(pitch, vowel(rng.uniform(800, 1200), 1600)) * mouth + tone(pitch, vowel(300, 650)) * (1 - mouth)
    return (twang + 0.7 * sine(pitch)) * hold(seconds, 0.004, 0.6 * seconds)


def harmonica(rng, frequency, held):
    """Bent up to pitch, with a hand that flutters on the long notes."""
    seconds = 0.92 * held + 0.03
    t = clock(seconds)
    pitch = frequency * (1 - 0.06 * np.exp(-t / 0.035))
    cupped, bare = tone(pitch, saw(700)), tone(pitch, vowel(1300, 1750, 3800))
    hand = 0.6 + 0.4 * np.cos(2 * np.pi * rng.uniform(6.5, 7.5) * np.maximum(t - 0.15, 0))
    return (cupped * (1 - hand) + bare * hand + 0.04 * noise(rng, seconds, 1200)) * hold(seconds, 0.015, 0.05)


def furnace(rng, frequency, held):
    """A root and its fifth, driven until they snarl."""
    seconds = 0.85 * min(held, 0.6) + 0.03
    pitch = frequency * (1 + 0.02 * np.exp(-clock(seconds) / 0.015))
    snarl = np.tanh(4 * (tone(pitch, saw(500)) + 0.6 * tone(1.5 * pitch, saw(500), rng.random())) * strike(seconds) ** 0.5)
    return lowpass(snarl, 1500) * hold(seconds, 0.004, 0.03)


def trumpet(rng, frequency, held):
    """Two players, who flutter-tongue the long notes."""
    seconds = 0.88 * held + 0.03
    t = clock(seconds)
    pitch = frequency * (1 - 0.025 * np.exp(-t / 0.015))
    pair = sum(level * tone(pitch * detune, lambda n, hertz: saw(1600)(n, hertz) * n**0.7) for detune, level in ((1, 1), (1.005, 0.4)))
    tongue = 1 + 0.35 * np.minimum(t / 0.8, 1) * np.sin(2 * np.pi * 26 * t)
    return pair * tongue * (0.7 + 0.3 * np.exp(-t / 0.06)) * hold(seconds, 0.01, 0.04)


def taiko(rng):
    skin = modes(rng.uniform(108, 114), 0.45, [(1, 0.4, 1), (1.59, 0.35, 0.7), (2.3, 0.25, 0.4)])
    return layer(thump(0.55, 125, 55), skin, 0.35 * puff(rng, 0.07, 700, 1.2))


def frame_drum(rng):
    skin = modes(rng.uniform(215, 225), 0.2, [(1, 0.5, 1), (1.47, 0.4, 0.7), (2.1, 0.25, 0.5)])
    return layer(0.7 * thump(0.22, 210, 147), skin, 0.4 * puff(rng, 0.05, 1500, 1.2))


def snare(rng):
    return layer(0.7 * thump(0.1, 280, 190), 0.7 * puff(rng, 0.22, 3800, 1.4))


def clave(rng):
    return knock(rng.uniform(870, 890), 0.08)


def shaker(rng):
    return puff(rng, 0.1, 7500, 0.5, attack=0.014)


def cymbal(rng):
    ring = modes(1, 2.6, [(f, 0.05, rng.uniform(0.4, 1)) for f in rng.uniform(3200, 10000, 50)])
    return puff(rng, 2.6, 6500, 0.9, attack=0.006) * flutter(rng, 2.6, 12, 0.15) + ring


def gong(rng):
    ratios = (1, 1.5, 2.02, 2.71, 3.36, 4.05, 4.9, 5.93, 7.1, 8.6, 10.3)
    body = modes(73.4, 4.5, [(r, 1 / r**0.6, rng.uniform(0.6, 1)) for r in ratios], 0.01)
    return body + 0.25 * puff(rng, 4.5, 1200, 1.1, attack=0.5)


def tick(rng):
    return layer(glass(rng.uniform(5500, 5700), 0.05), 0.6 * puff(rng, 0.025, 7000, 0.3))


def floe(rng):
    """A blow on thick ice, through which the treble arrives first."""
    chirp = sine(180 + 1500 * np.exp(-clock(0.3) / 0.035)) * strike(0.3)
    return layer(thump(0.25, 110, 58), 0.3 * chirp)


def woodblock(rng):
    return knock(rng.uniform(580, 595), 0.07)


def gourd(rng):
    """A clay pot, whose note rises as the hand lifts."""
    return layer(sine(glide(0.28, 68, 98, 104)) * strike(0.28, 0.004), 0.35 * knock(rng.uniform(240, 260), 0.05))


def rasp(rng):
    """A stick drawn along a notched block."""
    return layer(*(after(0.021 * i, (0.4 + 0.08 * i) * knock(rng.uniform(950, 1000) + 35 * i, 0.02)) for i in range(8)))


def drip(rng):
    return bubble(rng.uniform(600, 1000), 0.06)


def war_drum(rng):
    skin = modes(rng.uniform(80, 84), 0.7, [(1, 0.5, 1), (1.59, 0.45, 0.6), (2.14, 0.35, 0.4), (2.92, 0.25, 0.3)])
    return np.tanh(1.3 * layer(thump(0.6, 120, 46), skin, 0.5 * puff(rng, 0.09, 500, 1.2)))


def tom(rng):
    skin = modes(rng.uniform(162, 168), 0.22, [(1, 0.5, 1), (1.59, 0.4, 0.6), (2.3, 0.3, 0.4)])
    return layer(thump(0.22, 190, 110), skin, 0.45 * puff(rng, 0.04, 1100, 1.2))


def anvil(rng):
    partials = [(1, 1, 1), (1.51, 0.6, 0.8), (1.93, 0.7, 0.6), (4.1, 0.5, 0.45), (5.7, 0.3, 0.3)]
    return layer(modes(rng.uniform(876, 884), 0.4, partials, 0.0006), 0.7 * puff(rng, 0.04, 4000))


def kick(rng):
    """A big drum, damped so that quick strokes stay apart."""
    return layer(thump(0.24, 165, 56), 0.4 * knock(rng.uniform(170, 180), 0.08), 0.35 * puff(rng, 0.03, 1000))


def field_drum(rng):
    """A deep snare drum with gut snares."""
    wires = layer(0.5 * puff(rng, 0.15, 1100, 0.8), 0.35 * puff(rng, 0.17, 5200, 0.5))
    return layer(0.6 * thump(0.1, 260, 175), 0.4 * knock(rng.uniform(325, 340), 0.08), wires)


def bones(rng):
    return layer(knock(rng.uniform(1350, 1450), 0.03), after(0.009, 0.6 * knock(rng.uniform(1600, 1700), 0.025)))


def crack(rng):
    """Thin ice that snaps."""
    chirp = sine(420 + 1400 * np.exp(-clock(0.1) / 0.018)) * strike(0.1)
    return layer(0.6 * thump(0.07, 380, 230), 0.5 * chirp, 0.6 * puff(rng, 0.13, 5500, 0.5), 0.5 * puff(rng, 0.05, 1100, 0.7))


def sleigh(rng):
    return layer(*(after(rng.uniform(0, 0.012), glass(rng.uniform(4300, 7500), 0.11)) for _ in range(8)))


def washboard(rng):
    return layer(*(after(0.009 * i, 0.8**i * puff(rng, 0.018, 4800, 0.45, attack=0.0005)) for i in range(5)))


def slap(rng):
    """A paddle on mud."""
    squelch = sweep(rng, 0.13, (1500, 500), 0.6) * strike(0.13)
    return layer(0.6 * thump(0.09, 300, 160), 0.8 * squelch, 0.3 * puff(rng, 0.05, 5000, 0.5), after(0.03, 0.3 * bubble(330, 0.06)))


def chain(rng):
    links = (after(rng.uniform(0, 0.02), knock(rng.uniform(3500, 5500), 0.06)) for _ in range(5))
    return layer(*links, puff(rng, 0.06, 6000, 0.4))


PITCHED = {
    play.__name__: play
    for play in (
        *(flute, squeezebox, horn, strings, staccato, choir, lute, harp, bass, marimba, celesta),
        *(bell, icicle, bowed_glass, viol, throb, chalumeau, bassoon, banjo, log_drum, tub, frog, trombone, tuba),
        *(cello, fiddle, tremolo, ice_string, gale, jaw_harp, harmonica, furnace, trumpet),
    )
}
DRUMS = {
    play.__name__: play
    for play in (
        *(taiko, frame_drum, snare, clave, shaker, cymbal, gong),
        *(tick, floe, woodblock, gourd, rasp, drip, war_drum, tom, anvil),
        *(kick, field_drum, bones, crack, sleigh, washboard, slap, chain),
    )
}
