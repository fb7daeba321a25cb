"""The effects. Each takes a random generator and returns a mono signal at any level."""

import numpy as np

from .mixing import room
from .notation import note
from .synth import after, clock, curve, flutter, glide, hold, layer, lowpass, modes, noise, saw, sine
from .synth import strike, sweep, tone, vibrato, vowel
from .textures import bubble, bubbles, crackle, debris, flame, growl, knock, puff, thump, whoosh
from .textures import glass, scatter


def vary(rng, value):
    return value * rng.uniform(0.86, 1.16)


# Spells


def cast_fireball(rng):
    f = vary(rng, 1)
    fire = flame(rng, 0.3, 350 * f, 1300 * f, 700 * f, 400, attack=0.035)
    return layer(fire, 0.35 * thump(0.12, 260 * f, 130), after(0.04, 0.12 * crackle(rng, 0.2, 6)))


def blast(rng):
    body = flame(rng, 0.5, vary(rng, 1300), 500, 280, 160, attack=0.004)
    return layer(thump(0.28, vary(rng, 170), 58), body, after(0.05, 0.3 * crackle(rng, 0.3, 12)))


def cast_orbit(rng):
    whirl = whoosh(rng, 0.65, 350, 900, 500, 1200, 700, 1400, octaves=0.4)
    hum = tone(glide(0.65, 196, 294, 294), saw(600)) * hold(0.65, 0.15, 0.45)
    return layer((whirl + 0.35 * hum) * (1 + 0.5 * sine(glide(0.65, 8, 16))), 0.25 * debris(rng, 0.3, 5))


def beam(rng):
    pitch = glide(0.4, 660, 587, 587, 587, 580) * vary(rng, 1) ** 0.3
    ray = tone(pitch, saw(1500)) + 0.5 * tone(pitch * 1.505, saw(1500)) + 0.5 * sine(pitch / 2)
    return (ray * flutter(rng, 0.4, 60, 0.3) + 0.3 * sweep(rng, 0.4, (7000, 4000))) * strike(0.4, 0.015)


def steam_burst(rng):
    jet = sweep(rng, 0.55, (1100, vary(rng, 5000), 4500, 3500), 0.8) * strike(0.55, 0.025)
    return layer(0.7 * jet, 0.6 * puff(rng, 0.2, 450, attack=0.01), 0.5 * thump(0.15, 170, 90))


def oil_flare(rng):
    fire = flame(rng, 0.6, 140, vary(rng, 650), 500, 280, attack=0.12)
    return layer(0.3 * bubble(vary(rng, 190), 0.08), fire, after(0.1, 0.25 * crackle(rng, 0.4, 12)))


def meteor_fall(rng):
    whistle = sine(glide(0.8, 1500, 1050, 480)) * hold(0.8, 0.5, 0.15)
    air = whoosh(rng, 0.8, 1600, 900, 300, peak=0.8) * flutter(rng, 0.8, 30, 0.4)
    return air + 0.4 * whistle


def meteor_blast(rng):
    body = flame(rng, 1.3, vary(rng, 1200), 400, 220, 140, 90, attack=0.004)
    rubble = after(0.1, layer(0.45 * debris(rng, 0.7, 14, 250, 900), 0.3 * crackle(rng, 0.9, 22)))
    return room(rng, layer(1.3 * thump(0.8, 135, 42), body, 0.6 * puff(rng, 0.08, 1500), rubble), 1.0, 0.3)


def gust(rng):
    top = vary(rng, 1000)
    return whoosh(rng, 0.7, 300, top, 700, 400, peak=0.3) + 0.4 * whoosh(rng, 0.7, 600, top * 1.3, 700, octaves=0.1)


def summon(rng):
    call = tone(glide(0.4, 294, 587, 523, 880) * vibrato(0.4, 17, 0.03, 0.1), saw(1200)) * hold(0.4, 0.08, 0.25)
    return room(rng, layer(flame(rng, 0.5, 250, 800, 1400, attack=0.1), 0.4 * call), 0.6, 0.4)


def spark(rng):
    arc = tone(glide(0.17, vary(rng, 1300), 420, 260) * flutter(rng, 0.17, 200, 0.35), saw(3000))
    fizz = noise(rng, 0.17, 5000, 0.6) * flutter(rng, 0.17, 150, 1.2)
    return layer((arc + 0.3 * fizz) * strike(0.17), 0.3 * crackle(rng, 0.12, 6, 5000))


def wall(rng):
    jets = [after(0.07 * i, flame(rng, 0.55, 180 + 70 * i, 700 + 120 * i, 350, attack=0.04)) for i in range(4)]
    return layer(*jets, thump(0.3, 120, 65), after(0.15, 0.45 * crackle(rng, 0.55, 16)))


def whirlpool(rng):
    """Water that circles faster as it sinks."""
    swirl = sweep(rng, 1.1, (500, 1100, 400, 850, 300, 600, 220, 380, 160), 0.4) * flutter(rng, 1.1, 45, 0.5)
    drain = sine(glide(1.1, note("D4"), note("A3"), note("D3"), note("D3")) * vibrato(1.1, 7, 0.04))
    gurgle = [after(0.1 + 0.2 * i, 0.6 * bubbles(rng, 0.3, 9, 420 - 80 * i, 900 - 160 * i)) for i in range(4)]
    return layer((swirl + 0.3 * drain) * hold(1.1, 0.15, 0.6), *gurgle)


def chakram(rng):
    """A ringing blade, chopping the air as it spins away."""
    pitch = note("A5") * glide(0.55, 1.03, 1, 1, 1, 0.98)
    steel = sine(pitch) + 0.45 * sine(pitch * 2) + 0.16 * sine(pitch * 4.5)
    spin = (0.55 + 0.45 * sine(glide(0.55, vary(rng, 34), 19))) ** 2
    whirr = (0.6 * steel + 0.6 * sweep(rng, 0.55, (1500, 1100, 650), 0.5)) * spin * hold(0.55, 0.025, 0.45)
    return layer(whirr, 0.2 * puff(rng, 0.12, 6500, 0.4, attack=0.008))


def bounce(rng):
    """A stone that skips, each time sooner and lighter."""
    gap = vary(rng, 0.1)

    def skip(f):
        return layer(knock(f, 0.06), 0.4 * bubble(f, 0.05), 0.2 * puff(rng, 0.03, 1500))

    skips = zip((0, 1, 1.65, 2.05), (1, 0.55, 0.32, 0.16), ("G4", "A4", "C5", "D5"))
    return layer(*(after(gap * at, level * skip(note(name))) for at, level, name in skips))


def mine_set(rng):
    """A thud in the sand, a catch and a short fuse."""
    sand = layer(thump(0.14, 170, note("D2")), 0.4 * puff(rng, 0.1, 450))
    fuse = noise(rng, 0.22, 6000, 0.35) * flutter(rng, 0.22, 120, 0.7) * hold(0.22, 0.03, 0.17)
    return layer(sand, after(0.12, 0.6 * knock(note("D6"), 0.05)), after(0.14, 0.09 * fuse))


def turret_set(rng):
    """A ratchet winds up, and a post locks home."""
    ratchet = [after(0.04 * i, (0.3 + 0.05 * i) * knock(620 * 1.09**i, 0.03)) for i in range(6)]
    post = layer(0.8 * thump(0.18, 240, note("D3")), knock(note("D4"), 0.16), 0.4 * puff(rng, 0.04, 1100))
    ring = modes(note("D5"), 0.45, [(1, 1, 1), (1.5, 0.6, 0.8), (3, 0.2, 0.4)])
    return layer(*ratchet, after(0.28, layer(post, 0.45 * ring)))


def dragon_breath(rng):
    """Soft at both ends, so that repeats join into one roar."""
    throat = growl(rng, 0.38, (note("C2"), note("D2"), note("D2"), note("C2")), (vary(rng, 340), 750), 0.8)
    fire = sweep(rng, 0.38, (380, vary(rng, 850), 700, 450), 1.0) * flutter(rng, 0.38, 45, 0.5)
    return layer((0.7 * throat + fire) * hold(0.38, 0.06, 0.22), after(0.06, 0.2 * crackle(rng, 0.25, 7)))


def tether(rng):
    """A hum slides up, catches and holds."""
    pitch = glide(0.75, note("D3"), *[note("A3")] * 4)
    hum = tone(pitch, saw(700)) + 0.4 * tone(pitch * 1.012, saw(700))
    catch = layer(0.7 * knock(note("A4"), 0.06), modes(note("D5"), 0.5, [(1, 0.7, 1), (2, 0.2, 0.5)]))
    return layer(hum * curve(0.75, 0.3, 0.5, 1, 0.7, 0.6, 0.5, 0.5, 0.5) * hold(0.75, 0.05, 0.35), after(0.19, catch))


def whirlwind(rng):
    """A howl that circles as it climbs."""
    path = [note(name) for name in "D4 A4 F4 D5 A4 G5 D5 A5 F5 D6 A5".split()]
    howl = sweep(rng, 1.1, path, 0.07) + 0.6 * sweep(rng, 1.1, [1.5 * f for f in path], 0.8)
    turns = 1 + 0.55 * sine(glide(1.1, 6, 13))
    return layer(howl * turns * hold(1.1, 0.3, 0.5), 0.4 * whoosh(rng, 1.0, 120, 220, 150))


def stone_roll(rng):
    rumble = noise(rng, 1.0, 130, 0.7) * flutter(rng, 1.0, 18, 0.6)
    grit = noise(rng, 1.0, 650, 0.8) * flutter(rng, 1.0, 70, 1.1)
    bumps = [
        after(0.14 * i + rng.uniform(0, 0.03), 0.82**i * layer(thump(0.13, 140, note("D2")), knock(vary(rng, 220), 0.09)))
        for i in range(6)
    ]
    return layer((0.55 * rumble + 0.14 * grit) * hold(1.0, 0.04, 0.55), *bumps, 0.25 * debris(rng, 0.8, 14, 300, 800))


def frost_ring(rng):
    """Cold air spreads, with a chord of ice in it."""
    air = sweep(rng, 0.8, (3500, 6000, 8000), 0.4) * strike(0.8, 0.05)
    chord = [after(0.025 * i, 0.85**i * glass(note(name), 0.8)) for i, name in enumerate(("D5", "A5", "D6", "G6", "A6"))]
    return room(rng, layer(0.7 * air, 0.4 * layer(*chord), 0.5 * whoosh(rng, 0.35, 250, 900, peak=0.15)), 0.7, 0.4)


def thunder(rng):
    crack = layer(*(after(at, level * puff(rng, 0.12, 1600, 1.6)) for at, level in ((0, 0.7), (0.03, 0.6), (0.075, 1))))
    tear = sweep(rng, 0.5, (4000, 900, 400), 1.2) * flutter(rng, 0.5, 130, 1.0) * strike(0.5, 0.01)
    roll = sweep(rng, 1.8, (320, 170, 120, 80), 0.9) * flutter(rng, 1.8, 9, 0.9) * curve(1.8, 1, 0.5, 0.6, 0.25, 0.1)
    return room(rng, np.tanh(layer(crack, 0.5 * tear, after(0.06, 0.55 * roll * hold(1.8, 0.05, 0.9)))), 1.2, 0.4)


# Statuses that meet


def freeze(rng):
    """Ice creaks ever tighter, and sets."""
    times = 0.26 * np.linspace(0, 1, 16) ** 0.65
    creak = [after(at, rng.uniform(0.2, 0.5) * knock(vary(rng, 600) * (1 + 6 * at), 0.025)) for at in times]
    rime = whoosh(rng, 0.32, 4000, 8000, peak=0.8, octaves=0.35)
    return layer(*creak, 0.12 * rime, after(0.28, 0.6 * glass(note("G6"), 0.25)))


def shatter(rng):
    names = ("D6", "F6", "A6", "A7", "C8", "D8", "F8", "G8")
    shards = scatter(rng, 0.38, 28, lambda: glass(note(rng.choice(names)), rng.uniform(0.04, 0.14)))
    crack = layer(0.7 * puff(rng, 0.12, 5500, 0.7), 0.7 * knock(vary(rng, 700), 0.05), 0.4 * thump(0.07, 320, 160))
    return np.tanh(layer(crack, after(0.015, 0.55 * shards)))


def oil_burst(rng):
    """A fat bubble bursts, catches and spits."""
    glug = layer(bubble(note("D3"), 0.14), after(0.05, 0.8 * bubble(note("A3"), 0.12)))
    fire = layer(0.9 * thump(0.35, 120, note("A1")), flame(rng, 0.5, 200, vary(rng, 1000), 350, 200, attack=0.03))
    fat = noise(rng, 0.6, 5500, 0.5) * flutter(rng, 0.6, 160, 1.4) * strike(0.6, 0.1)
    return layer(glug, after(0.1, fire), after(0.18, layer(0.16 * fat, 0.4 * bubbles(rng, 0.35, 9, 180, 480))))


def arc(rng):
    """A stuttering buzz at a steady pitch, where `spark` falls."""

    def zap(name, seconds):
        buzz = tone(note(name) * flutter(rng, seconds, 250, 0.03), lambda n, _: 1 / n**0.7)
        return (buzz + 0.3 * noise(rng, seconds, 6500, 0.5)) * flutter(rng, seconds, 140, 0.6) * hold(seconds, 0.004, 0.03)

    second = vary(rng, 0.075)
    return layer(zap("D3", 0.055), after(second, 0.8 * zap("A3", 0.05)), after(second + 0.07, 0.7 * zap("D3", 0.12)))


# Enemies


def hit(rng):
    return layer(thump(0.07, vary(rng, 360), vary(rng, 170)), 0.6 * puff(rng, 0.045, vary(rng, 900), 0.8))


def blocked(rng):
    shield = [(1, 1, 1), (1.48, 0.7, 0.7), (2.09, 0.4, 0.6), (5.3, 0.15, 0.3)]
    return layer(modes(vary(rng, 740), 0.2, shield, 0.001), 0.4 * puff(rng, 0.02, 1500))


def death_shell(rng):
    crunch = layer(knock(vary(rng, 520), 0.07), 0.6 * puff(rng, 0.06, 1200))
    shards = after(0.025, debris(rng, 0.12, 8, 600, 1200))
    return lowpass(np.tanh(1.5 * layer(crunch, 0.5 * thump(0.08, 240, 130), shards)), 5000)


def death_soft(rng):
    squelch = sweep(rng, 0.16, (vary(rng, 1100), 300), 0.45) * strike(0.16, 0.006)
    return layer(bubble(vary(rng, 230), 0.11), 0.6 * squelch, after(0.04, 0.4 * bubbles(rng, 0.1, 3, 350, 700)))


def death_bird(rng):
    f = vary(rng, 880)
    cry = growl(rng, 0.17, (f * 0.8, f * 1.15, f, f * 0.7), (1100, 1700), 0.25) * hold(0.17, 0.02, 0.12)
    wings = [after(0.08 + 0.06 * i, 0.4 * 0.6**i * puff(rng, 0.07, 700, attack=0.015)) for i in range(3)]
    return layer(lowpass(cry, 2500), *wings)


def death_big(rng):
    groan = growl(rng, 0.6, (vary(rng, 150), 110, 60), (380, 800)) * strike(0.6, 0.03)
    return layer(thump(0.45, 150, 50), groan, 0.6 * puff(rng, 0.25, 600), 0.4 * debris(rng, 0.35, 9, 300, 900))


def boss_roar(rng):
    low = growl(rng, 1.7, (58, 92, 98, 86, 52), (330, 700), 0.8) * curve(1.7, 1, 0.6, 0.6, 1)
    high = growl(rng, 1.7, (88, 139, 150, 130, 75), (720, 1200, 2500), 0.7) * curve(1.7, 0.2, 1, 0.9, 0.1)
    return room(rng, (low + high) * hold(1.7, 0.12, 0.8), 1.4, 0.5)


def boss_death(rng):
    wail = growl(rng, 2.2, (140, 175, 120, 75, 38), (560, 1000), 0.7) * hold(2.2, 0.06, 1.7)
    bursts = [after(at, 0.7 * blast(rng)) for at in (0, 0.28, 0.5, 0.8)]
    sinking = after(1.6, 0.25 * bubbles(rng, 1.3, 35, 150, 600))
    return room(rng, layer(0.7 * wail, *bursts, after(1.15, 1.2 * meteor_blast(rng)), sinking), 1.6, 0.4)


def spit(rng):
    spray = sweep(rng, 0.14, (700, vary(rng, 1700)), 0.5) * strike(0.14, 0.012)
    return layer(bubble(vary(rng, 380), 0.07), after(0.015, 0.6 * spray))


def slam(rng):
    ground = layer(1.3 * thump(0.55, 130, 44), 0.8 * puff(rng, 0.6, 170), 0.9 * puff(rng, 0.16, 800))
    return room(rng, layer(ground, 0.6 * knock(190, 0.15), after(0.08, 0.5 * debris(rng, 0.4, 12))), 0.7, 0.3)


def water_blast(rng):
    spray = sweep(rng, 0.7, (500, vary(rng, 1500), 1800, 3500), 1.1) * flutter(rng, 0.7, 50, 0.5)
    return layer(thump(0.3, 160, 60), 0.8 * spray * strike(0.7, 0.015), after(0.06, 0.4 * bubbles(rng, 0.5, 20, 200, 900)))


# The hero and the island


def hero_hurt(rng):
    f = vary(rng, 230)
    grunt = growl(rng, 0.24, (f, f * 0.9, f * 0.6), (620, 1100), 0.35) * hold(0.24, 0.01, 0.19)
    sting = tone(glide(0.14, 1400, 700), saw(4000)) * strike(0.14)
    return layer(thump(0.2, 220, 70), 0.8 * grunt, 0.5 * sting, 0.7 * puff(rng, 0.05, 1800))


def hero_death(rng):
    fall = tone(glide(1.4, 440, 370, 220, 73) * vibrato(1.4, 7, 0.025), saw(900)) * strike(1.4, 0.02)
    snuffed = sweep(rng, 1.5, (4500, 1200, 300)) * strike(1.5, 0.15)
    return room(rng, layer(hero_hurt(rng), 0.9 * fall, 0.4 * snuffed, after(0.45, thump(0.6, 110, 45))), 1.6, 0.5)


def heartbeat(rng):
    def beat(f):
        return layer(thump(0.2, f * 1.7, f), 0.45 * thump(0.12, f * 3.6, f * 2.6), 0.2 * puff(rng, 0.07, 280, 0.6))

    return lowpass(layer(beat(58), after(0.22, 0.7 * beat(68))), 700)


def dash(rng):
    return layer(whoosh(rng, 0.26, 450, vary(rng, 1700), 700, peak=0.25), 0.25 * flame(rng, 0.25, 200, 400))


def splash(rng):
    spray = sweep(rng, 0.4, (800, vary(rng, 1800), 4000), 1.0) * flutter(rng, 0.4, 70, 0.7) * strike(0.4, 0.015)
    return layer(0.6 * bubble(vary(rng, 180), 0.1), 0.7 * spray, after(0.04, 0.4 * bubbles(rng, 0.3, 12)))


def hiss(rng):
    return sweep(rng, 0.42, (vary(rng, 6000), 4200), 0.5) * flutter(rng, 0.42, 90, 0.4) * strike(0.42, 0.03)


def tree_fall(rng):
    times = 0.36 * np.linspace(0, 1, 15) ** 0.7
    trunk = vary(rng, 380)
    creak = [after(at, rng.uniform(0.15, 0.4) * knock(trunk * (1 - 0.7 * at), 0.05)) for at in times]
    crash = layer(thump(0.3, 130, 60), 0.35 * puff(rng, 0.5, 1400, 1.3), 0.4 * debris(rng, 0.3, 9, 250, 800))
    return layer(0.5 * puff(rng, 0.04, 1400), *creak, after(0.42, crash))


def ember(rng):
    f = 1175 * vary(rng, 1) ** 0.1
    overtones = [(1, 1, 1), (2, 0.08, 0.4), (rng.uniform(3.9, 4.1), rng.uniform(0.03, 0.1), 0.25)]
    grace = modes(f * 0.75, 0.05, overtones, 0.003)
    return layer(rng.uniform(0.2, 0.7) * grace, after(rng.uniform(0.012, 0.03), modes(f, 0.14, overtones, 0.004)))


# Climates and events


def ice_crack(rng):
    """A split runs away through the sheet, which rings with a falling chirp."""
    snaps = [after(at, level * knock(vary(rng, 1050), 0.03)) for at, level in ((0, 1), (vary(rng, 0.04), 0.6), (vary(rng, 0.1), 0.7))]
    chirp = sine(glide(0.26, vary(rng, 1900), 700, 400, 300)) * strike(0.26)
    return np.tanh(layer(*snaps, 0.5 * puff(rng, 0.03, 5500, 0.7), 0.4 * chirp, 0.35 * crackle(rng, 0.2, 10, 6000)))


def ice_break(rng):
    """The sheet gives way, something plunges, and shards fall after it."""
    plunge = layer(thump(0.35, 170, 55), 0.8 * bubble(vary(rng, 130), 0.2))
    spray = sweep(rng, 0.6, (500, vary(rng, 1200), 4500), 0.9) * flutter(rng, 0.6, 60, 0.6) * strike(0.6, 0.03)
    shards = scatter(rng, 0.6, 26, lambda: glass(rng.choice((1500, 4600)) * vary(rng, 1), rng.uniform(0.05, 0.14)))
    water = layer(plunge, 0.6 * spray, after(0.15, 0.35 * bubbles(rng, 0.5, 16, 200, 700)))
    return layer(1.2 * ice_crack(rng), after(0.05, 0.5 * shards), after(0.11, water))


def gas_blast(rng):
    """A whoomph: air drawn in, then a soft-edged swell with no crack."""
    swell = np.tanh(2 * sine(glide(0.7, vary(rng, 105), 56, 44, 38)) * strike(0.7, 0.05))
    fire = flame(rng, 0.85, 140, vary(rng, 480), 260, 150, 100, attack=0.07)
    return layer(0.2 * whoosh(rng, 0.14, 900, 300, peak=0.7), after(0.06, layer(swell, 1.3 * fire)))


def vent_blast(rng):
    """A plug pops, a jet roars and stones come down."""
    jet = sweep(rng, 0.8, (300, vary(rng, 1000), 900, 600), 0.9) * flutter(rng, 0.8, 55, 0.5) * hold(0.8, 0.03, 0.6)
    steam = sweep(rng, 0.7, (4500, 7000), 0.4) * strike(0.7, 0.05)
    plug = layer(1.2 * thump(0.3, vary(rng, 190), 60), 0.6 * knock(vary(rng, 260), 0.07))
    return layer(plug, 0.6 * jet, 0.25 * steam, after(0.35, 0.45 * debris(rng, 0.5, 12, 250, 800)))


def lava_hiss(rng):
    """A sizzle over thick bubbles, where `hiss` is clean steam."""
    sizzle = sweep(rng, 0.55, (vary(rng, 6500), 5000), 0.4) * flutter(rng, 0.55, 170, 1.2) * strike(0.55, 0.03)
    return layer(0.6 * sizzle, 0.7 * bubbles(rng, 0.35, 6, 110, 280), 0.3 * flame(rng, 0.4, 500, 250), 0.3 * crackle(rng, 0.4, 9, 6000))


def leap(rng):
    f = vary(rng, 190)
    spring = tone(glide(0.24, f, 2 * f, 2.7 * f, 3 * f) * vibrato(0.24, 26, 0.07, 0.04), saw(700)) * strike(0.24, 0.008)
    return layer(0.4 * thump(0.06, 200, 120), spring, 0.45 * whoosh(rng, 0.28, 400, 1100, 1400, peak=0.35, octaves=0.5))


def event_horn(rng):
    """A war horn calls short, short, long, up a fifth and a fourth, and a second joins it."""

    def call(name, seconds):
        pitch = note(name) * (1 - 0.07 * np.exp(-clock(seconds) / 0.035)) * vibrato(seconds, 5.5, 0.005, 0.6)
        blare = hold(seconds, 0.09, 0.6 * seconds)
        return (tone(pitch, saw(500)) * (1 - blare) + tone(pitch, vowel(650, 1250)) * blare) * hold(seconds, 0.025, 0.35 * seconds)

    last = layer(call("D4", 1.15), 0.5 * call("A3", 1.15), 0.4 * call("D3", 1.15))
    return room(rng, layer(call("D3", 0.27), after(0.26, call("A3", 0.27)), after(0.54, last)), 1.3, 0.45)


# Warnings


def warning(rng):
    def pip(f):
        pitch = glide(0.09, f * 0.93, f, f, f)
        return (sine(pitch) + 0.35 * sine(pitch / 2) + 0.12 * sine(pitch / 4)) * hold(0.09, 0.006, 0.06)

    return room(rng, layer(pip(2349), after(0.11, pip(2794))), 0.3, 0.2)


def tide_warning(rng):
    """A ship's bell, struck in two pairs, over a conch."""
    partials = [(0.25, 0.25, 1), (0.5, 0.35, 0.9), (1, 1, 0.8), (1.002, 0.4, 0.8), (1.19, 0.6, 0.6), (2.01, 0.15, 0.25)]
    bell = modes(2349, 1.6, partials, 0.001)
    conch = tone(glide(2.0, 139, 147, 147, 147, 147, 140), saw(500)) * hold(2.0, 0.4, 0.9)
    surf = whoosh(rng, 2.4, 200, 700, 1200, peak=0.55, octaves=1.0)
    strokes = [after(at, bell) for at in (0, 0.26, 0.9, 1.16)]
    return room(rng, layer(*strokes, 0.28 * conch, 0.15 * surf), 1.4, 0.35)


def ice_warning(rng):
    """The pack ice groans twice, and squeals as the floes stick and slip."""

    def groan(seconds, *pitches):
        slip = glide(seconds, *pitches) * flutter(rng, seconds, 14, 0.05)
        body = tone(slip, vowel(300, 720)) * flutter(rng, seconds, 30, 0.4)
        ring = note("E7") * (slip / slip.mean()) ** 0.25
        squeal = (sine(ring) + 0.4 * sine(ring * 1.12)) * (0.6 + 0.4 * sine(slip / 4))
        return layer((0.5 * body + 1.1 * squeal) * hold(seconds, 0.07, 0.45 * seconds), 0.8 * ice_crack(rng))

    strain = 0.15 * whoosh(rng, 2.2, 90, 160, 70)
    return room(rng, layer(groan(0.8, 62, 95, 80), after(0.9, groan(1.3, 70, 112, 96, 66, 48)), strain), 1.4, 0.35)


def lava_warning(rng):
    """The ground rumbles, and three vents whistle, each higher than the last."""

    def whistle(f, seconds):
        path = (0.9 * f, f, 1.03 * f, 1.05 * f)
        return (sweep(rng, seconds, path, 0.05) * 0.6 + sine(glide(seconds, *path))) * hold(seconds, 0.05, 0.5 * seconds)

    rumble = np.tanh(sweep(rng, 2.5, (75, 130, 150, 70), 0.8) * flutter(rng, 2.5, 13, 0.7)) * hold(2.5, 0.15, 1.0)
    vents = [
        after(at, layer(0.8 * whistle(note(name), seconds), 0.6 * thump(0.35, 110, 50), 0.25 * debris(rng, 0.4, 7, 200, 600)))
        for at, name, seconds in ((0.1, "D7", 0.42), (0.6, "E7", 0.42), (1.1, "F7", 0.95))
    ]
    return room(rng, layer(0.6 * rumble, *vents), 1.2, 0.3)
