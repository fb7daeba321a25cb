//! Records that nothing names, fields that a record's form never reads, and values that can have no effect.

use std::collections::BTreeSet;

use crate::{
    content::{
        Look, Record, Rules, Table,
        look::{Emitter, Icon, Sound, Sprite},
        reader::Reader,
        rules::{
            Attack, AttackForm, Cause, EnemyKind, Form, Gait, MOST_SITES, Prop, SIGHT, Source,
            Spell, Stat, Tag, Wave,
        },
    },
    units::never,
};

/// The tables whose records do nothing until something names them.
const NAMED_BY_OTHERS: [&str; 8] = [
    Tag::TABLE,
    EnemyKind::TABLE,
    Attack::TABLE,
    Prop::TABLE,
    Sprite::TABLE,
    Icon::TABLE,
    Emitter::TABLE,
    Sound::TABLE,
];

/// One record, or one table of which there is only one.
struct Subject<'r, 'a> {
    reader: &'r mut Reader<'a>,
    path: &'r [&'r str],
}

impl Subject<'_, '_> {
    /// Warns at the first of `fields` that is written in a pack under review.
    fn warn_if(&mut self, is_futile: bool, fields: &[&str], message: &str) {
        _ = is_futile
            && fields.iter().any(|field| {
                let path = Vec::from_iter(self.path.iter().copied().chain(field.split('.')));
                self.reader.advise(&path, message)
            });
    }
}

fn each<T: Record>(table: &Table<T>, reader: &mut Reader, check: impl Fn(&T, &mut Subject)) {
    for (id, record) in table.iter() {
        check(record, &mut Subject { reader, path: &[T::TABLE, table.name(id)] });
    }
}

/// `named` has the table and the name of each record that a field points at.
pub(in crate::content) fn review(
    rules: &Rules,
    look: &Look,
    named: &BTreeSet<(&str, String)>,
    reader: &mut Reader,
) {
    for table in NAMED_BY_OTHERS {
        for name in rules.catalogue.names(table).iter() {
            if !named.contains(&(table, name.clone())) {
                reader.advise_of_unused(table, name);
            }
        }
    }
    super::triggers::review(rules, reader);
    each(&rules.spells, reader, check_spell);
    each(&rules.attacks, reader, check_attack);
    each(&rules.enemies, reader, |enemy, it| check_enemy(enemy, rules, it));
    each(&rules.waves, reader, |wave, it| check_wave(wave, rules, it));
    each(&rules.heroes, reader, |hero, it| {
        let has_twins = BTreeSet::from_iter(&hero.spells).len() < hero.spells.len();
        it.warn_if(has_twins, &["spells"], "a spell is in this list twice, and only one can grow");
    });
    each(&rules.terrains, reader, |terrain, it| {
        for field in ["stands", "scatter"] {
            it.warn_if(terrain.prop.is_none(), &[field], "this does nothing without a `prop`");
        }
    });
    each(&rules.terrains, reader, |terrain, it| {
        let fields = ["from", "from_peak", "start", "prop", "climate"];
        it.warn_if(terrain.made, &fields, "a terrain that is `made` never reads this");
        it.warn_if(
            terrain.turns.by(Cause::Weight).is_none(),
            &["bears"],
            "this does nothing without `turns.weight`",
        );
    });
    each(&rules.climates, reader, |climate, it| {
        for &kind in climate.enemies.keys().filter(|&&kind| rules.enemies[kind].role.is_none()) {
            let field = format!("enemies.{}", rules.enemies.name(kind));
            it.warn_if(true, &[&field], "this enemy has no `role`, so the seed never casts it");
        }
    });
    each(&rules.sites, reader, |site, it| {
        it.warn_if(
            site.taken_by.is_some() && site.dealt,
            &["dealt"],
            "a site with `taken_by` is on every island",
        );
    });
    each(&rules.feats, reader, |feat, it| {
        let is_default = feat.unlocks_hero == Some(rules.defaults.hero);
        it.warn_if(is_default, &["unlocks_hero"], "the default hero is never locked");
    });
    each(&look.sprites, reader, |sprite, it| {
        it.warn_if(sprite.centred, &["feet"], "a sprite that is `centred` never reads this");
    });
    for loop_id in look.loops() {
        let mut it = Subject { reader, path: &[Sound::TABLE, look.sounds.name(loop_id)] };
        let Sound { files, pitch, voices, urgent, .. } = &look.sounds[loop_id];
        it.warn_if(files.len() > 1, &["files"], "music and ambience play only their first file");
        for (field, is_set) in
            [("pitch", *pitch > 0.0), ("voices", *voices > 1), ("urgent", *urgent)]
        {
            it.warn_if(is_set, &[field], "music and ambience never read this");
        }
    }
    for id in rules.sites.ids().skip(MOST_SITES) {
        let message = format!("an island has room for {MOST_SITES} sites, and this is one more");
        reader.advise(&["site", rules.sites.name(id)], &message);
    }
    let horde = &rules.horde;
    Subject { reader, path: &["horde"] }.warn_if(
        horde.nearest_spring > horde.farthest_inland.min(horde.farthest_at_sea),
        &["nearest_spring", "farthest_inland", "farthest_at_sea"],
        "the nearest spring is farther off than the farthest",
    );
}

fn beyond_sight() -> String {
    format!("this needs a clear view of the hero, and no enemy sees farther than {SIGHT} tiles")
}

fn check_spell(spell: &Spell, it: &mut Subject) {
    use Form::*;
    let form = spell.form;
    let unread = format!("the form `{}` never reads this", format!("{form:?}").to_lowercase());
    let has_rays = matches!(form, Beam | Cone | Chain | Channel) || spell.beams;
    let has_shots = !matches!(form, Beam | Cone | Chain | Nova);
    let bursts = match form {
        Shot | Nova | Lob | Bounce | Mine => true,
        Turret => !spell.beams,
        Vortex | Returning | Channel | Tether | Whirl | Roll | Ring => false,
        Trail | Wall => !spell.lingers,
        Chain => spell.has(Stat::Radius),
        Orbit | Summon | Beam | Cone => false,
    };
    let marks_ground = match form {
        Orbit | Summon | Cone | Vortex | Returning | Channel | Whirl | Roll | Ring => spell.trails,
        Chain => spell.has(Stat::Radius),
        _ => true,
    };
    for (field, is_set, is_read) in [
        ("fans", spell.fans, matches!(form, Cone | Channel | Whirl)),
        ("beams", spell.beams, form == Turret),
        ("pulse", true, matches!(form, Turret | Channel | Tether)),
        ("look.missile", true, form == Turret),
        ("look.solid", true, matches!(form, Trail | Wall)),
        ("lingers", spell.lingers, matches!(form, Trail | Wall)),
        ("trails", spell.trails, has_shots || form == Cone),
        ("oils", spell.oils, marks_ground),
        (
            "spread",
            spell.spread > 0.0,
            matches!(
                form,
                Shot | Beam | Cone | Wall | Returning | Bounce | Turret | Channel | Roll
            ),
        ),
        ("look.ray", true, has_rays),
        ("look.trail", true, has_shots),
        ("look.burst", true, bursts),
        ("look.burst_sound", true, bursts),
        ("look.jolt", true, bursts),
    ] {
        it.warn_if(is_set && !is_read, &[field], &format!("{unread}; take it out"));
    }
    for stat in Stat::all().filter(|&stat| spell.has(stat) && !spell.reads(stat)) {
        let name = stat.key();
        let message = format!("{unread} stat, `{name}`; take it out");
        it.warn_if(true, &[&format!("stats.{name}"), "levels"], &message);
    }
}

fn check_attack(attack: &Attack, it: &mut Subject) {
    use AttackForm::*;
    let form = attack.form;
    let name = format!("{form:?}").to_lowercase();
    for (field, is_set, readers) in [
        ("lasts", attack.lasts.is_running(), &[Charge, Volley, Douse, Rally, Leap][..]),
        ("damage", attack.damage > 0.0, &[Volley, Slam, Barrage, Leap]),
        ("shoves", attack.shoves != 0.0, &[Volley, Slam, Barrage, Leap]),
        ("status", attack.status.is_some(), &[Volley, Slam, Barrage, Leap, Rally]),
        ("speed", attack.speed > 0.0, &[Charge, Volley]),
        ("count", attack.count > 1, &[Volley, Barrage, Summon]),
        ("spread", attack.spread > 0.0, &[Volley]),
        ("look.missile", true, &[Volley]),
        ("scatter", attack.scatter > 0.0, &[Barrage, Summon]),
        ("enemy", attack.enemy.is_some(), &[Summon]),
    ] {
        let message = format!("the form `{name}` never reads this; take it out");
        it.warn_if(is_set && !readers.contains(&form), &[field], &message);
    }
    it.warn_if(form == Charge && attack.range > SIGHT, &["range", "form"], &beyond_sight());
    it.warn_if(
        form == Rally && !attack.lasts.is_running(),
        &["lasts", "form"],
        "a rally does nothing without `lasts`",
    );
}

fn check_enemy(enemy: &EnemyKind, rules: &Rules, it: &mut Subject) {
    let is_blind = enemy.gait != Gait::Fly && enemy.keeps_away > SIGHT;
    it.warn_if(is_blind, &["keeps_away", "gait"], &beyond_sight());
    let ranges = enemy.phase(1.0).0.iter().map(|&attack| rules.attacks[attack].range);
    it.warn_if(
        ranges.reduce(f32::max).is_some_and(|longest| longest < enemy.keeps_away),
        &["keeps_away", "attacks"],
        "it keeps away farther than the `range` of any of its attacks",
    );
    for name in enemy.unreached_phases() {
        let message = "this phase never holds; give it a `below` of its own, above 0";
        it.warn_if(true, &[&format!("phase.{name}.below")], message);
    }
}

fn check_wave(wave: &Wave, rules: &Rules, it: &mut Subject) {
    let ends_early = "this wave ends before it starts, so it never comes; move its `end` or its \
                      `start`, or take it out with `remove` in pack.toml";
    it.warn_if(wave.end <= wave.start, &["end", "start"], ends_early);
    let is_empty = wave.enemies.values().all(|count| count.0 == 0.0);
    it.warn_if(is_empty, &["enemies"], "this wave sends nobody; give it an enemy, with a count");
    let has_boss = wave.enemies.keys().any(|&kind| rules.enemies[kind].boss.is_some());
    for field in ["end", "growth"] {
        let is_once = wave.every == never() && wave.end > wave.start && wave.during.is_none();
        it.warn_if(
            is_once,
            &[field],
            "a wave that has no `every` comes once, and never reads this",
        );
    }
    for field in ["growth", "fills_to"] {
        let message = "a wave of elites, or with a boss, always has the size that is written";
        it.warn_if(wave.elite || has_boss, &[field], message);
    }
    it.warn_if(
        wave.source == Source::Summit && wave.springs > 1,
        &["springs", "source"],
        "the summit has one spring, whatever `springs` says",
    );
    let longest = rules.modes.values().iter().map(|mode| mode.rounds.as_ref().map(|it| it.length));
    it.warn_if(
        longest.map(|length| length.unwrap_or(never())).all(|length| length <= wave.start),
        &["start"],
        "every mode begins a new round before this wave starts",
    );
}
