"""Every sound: what makes it, how many variants it has, and how loud it is."""

import zlib
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Callable

import numpy as np

from . import ambience, charms, codec, effects, jingles, mixing, moments, music
from .synth import layer, samples

FOLDER = Path(__file__).resolve().parents[2] / "assets" / "sounds"


def generator(path):
    """The file's name is its seed, so a change to one sound leaves the others as they are."""
    return np.random.default_rng(zlib.crc32(path.stem.encode()))


@dataclass(frozen=True)
class Sound:
    id: str
    source: Callable
    loudness: float  # LUFS: integrated for a loop, the loudest 400 ms for an effect.
    variants: int = 1
    kind: str = "effect"  # Or "warning", "ambience" or "music".
    least_seconds: float = 0  # Silence makes an effect up to this length.

    @property
    def is_loop(self):
        return self.kind in ("ambience", "music")

    def paths(self):
        stem = self.id.replace("_", "-")
        if self.variants == 1:
            return [FOLDER / f"{stem}.ogg"]
        return [FOLDER / f"{stem}-{n + 1}.ogg" for n in range(self.variants)]

    def render(self, path):
        x = self.source(generator(path))
        if self.is_loop:
            return mixing.master_loop(x, self.loudness)
        x = mixing.master_effect(x, self.loudness, self.kind == "warning")
        return layer(x, np.zeros(samples(self.least_seconds)))

    def write(self, path):
        (codec.write_loop if self.is_loop else codec.write)(path, self.render(path))


@dataclass(frozen=True)
class Layer(Sound):
    """A loop that plays in step with a piece. It is fitted to that piece's file, so is made after it."""

    piece: str = ""

    @property
    def piece_path(self):
        return FOLDER / f"music-{self.piece}.ogg"

    def write(self, path):
        piece = codec.read(self.piece_path)[0]
        lead = codec.lead_of(piece, music.first_track(self.piece, generator(self.piece_path)))
        codec.write_layer(path, np.roll(self.render(path), lead, axis=1), piece)


def sound(source, *details, **named):
    return Sound(source.__name__, source, *details, **named)


def charm(source):
    """With one voice, a sound cannot start again until its file ends."""
    return sound(source, -29, least_seconds=1.2)


SOUNDS = [
    sound(effects.cast_fireball, -25, 3),
    sound(effects.blast, -22, 3),
    sound(effects.cast_orbit, -23),
    sound(effects.beam, -24, 2),
    sound(effects.steam_burst, -23, 2),
    sound(effects.oil_flare, -24, 2),
    sound(effects.meteor_fall, -24),
    sound(effects.meteor_blast, -18, 2),
    sound(effects.gust, -22, 2),
    sound(effects.summon, -22),
    sound(effects.spark, -26, 3),
    sound(effects.wall, -21),
    sound(effects.whirlpool, -23),
    sound(effects.chakram, -25, 2),
    sound(effects.bounce, -27, 3),
    sound(effects.mine_set, -26, 2),
    sound(effects.turret_set, -23),
    sound(effects.dragon_breath, -26, 3),
    sound(effects.tether, -24),
    sound(effects.whirlwind, -23),
    sound(effects.stone_roll, -23, 2),
    sound(effects.frost_ring, -23),
    sound(effects.thunder, -19, 2),
    sound(effects.freeze, -26, 2),
    sound(effects.shatter, -23, 3),
    sound(effects.oil_burst, -22, 2),
    sound(effects.arc, -27, 3),
    sound(effects.hit, -30, 3),
    sound(effects.blocked, -27, 2),
    sound(effects.death_shell, -28, 3),
    sound(effects.death_soft, -27, 3),
    sound(effects.death_bird, -27, 3),
    sound(effects.death_big, -20, 2),
    sound(effects.boss_death, -14),
    sound(effects.boss_roar, -14),
    sound(effects.hero_hurt, -17, 2),
    sound(effects.hero_death, -15),
    sound(effects.dash, -22, 2),
    sound(effects.splash, -24, 2),
    sound(effects.hiss, -28, 2),
    sound(effects.tree_fall, -25, 2),
    sound(effects.ember, -29, 3),
    sound(effects.spit, -25, 2),
    sound(effects.slam, -17),
    sound(effects.water_blast, -20, 2),
    sound(effects.heartbeat, -19),
    sound(effects.ice_crack, -26, 2),
    sound(effects.ice_break, -21, 2),
    sound(effects.gas_blast, -20, 2),
    sound(effects.vent_blast, -21, 2),
    sound(effects.lava_hiss, -28, 2),
    sound(effects.leap, -25, 2),
    sound(effects.event_horn, -16),
    sound(effects.warning, -18, kind="warning"),
    sound(effects.tide_warning, -15, kind="warning"),
    sound(effects.ice_warning, -15, kind="warning"),
    sound(effects.lava_warning, -15, kind="warning"),
    charm(charms.charm_wind),
    charm(charms.charm_water),
    charm(charms.charm_frost),
    charm(charms.charm_oil),
    charm(charms.charm_ash),
    charm(charms.charm_wood),
    charm(charms.charm_height),
    charm(charms.charm_flame),
    charm(charms.charm_hunt),
    charm(charms.charm_hearth),
    sound(jingles.level_up, -17),
    sound(jingles.found, -19),
    sound(jingles.relic, -16),
    sound(jingles.victory, -14),
    sound(jingles.defeat, -16),
    sound(jingles.feat, -17),
    sound(moments.moment_evolution, -14, least_seconds=2.6),
    sound(moments.moment_charm, -18, least_seconds=1.8),
    sound(moments.moment_chest, -18, least_seconds=1.6),
    sound(moments.moment_boss_came, -16, least_seconds=2.4),
    sound(moments.moment_boss_died, -15, least_seconds=2.4),
    sound(moments.moment_front, -18, least_seconds=2.5),
    sound(moments.moment_death, -21, least_seconds=2.2),
    sound(moments.moment_dawn, -17, least_seconds=7),
    sound(jingles.menu_move, -29),
    sound(jingles.menu_press, -23),
    sound(jingles.menu_back, -24),
    sound(ambience.sea, -24, kind="ambience"),
    sound(ambience.fire, -24, kind="ambience"),
    *(
        Sound(f"music_{name}", partial(music.play, name), -18, kind="music")
        for name in ("title", "day", "night", "boss", "glacier", "marsh", "volcano")
    ),
    *(
        Layer(f"music_{name}_danger", partial(music.play, f"{name}_danger"), -20, kind="music", piece=name)
        for name in ("day", "night", "glacier", "marsh", "volcano")
    ),
]
