//! Enemies use their attacks in turn: wind up, strike, rest.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Action, Crowd, Enemy, Threat, ThreatForm, burning::Busy};
use crate::{
    content::{
        Id,
        rules::{Attack, AttackForm, Gait, Source},
    },
    sim::{
        Body, SimEvent, SimEventKind,
        director::{Spring, Springs},
        fire::Ground,
        geometry::{fan, somewhere_within},
        hero::Hero,
        paths::Paths,
    },
    spatial::{centre_of, tile_at, tiles_within},
    units::Ticks,
};

/// Past this many missiles and blasts, no attack begins. Only a mod can come near it.
const MOST_THREATS: usize = 4000;

/// How long an enemy tries to get in range before it goes on to its next attack. Otherwise a hero
/// could stall a boss by staying just out of range of one.
const PATIENCE: Ticks = Ticks(180);

/// What an attack can reach.
#[derive(SystemParam)]
pub(super) struct Field<'w, 's> {
    commands: Commands<'w, 's>,
    ground: Ground<'w>,
    springs: ResMut<'w, Springs>,
    paths: Res<'w, Paths>,
    hero: Single<'w, &'static Body, With<Hero>>,
    events: EventWriter<'w, SimEvent>,
    threats: Query<'w, 's, &'static Threat>,
}

pub(super) fn use_attacks(
    mut enemies: Query<(&mut Enemy, &Body)>,
    crowd: Res<Crowd>,
    busy: Res<Busy>,
    mut field: Field,
) {
    let rules = field.ground.rules.clone();
    let now = field.ground.run.now;
    let mut blessings = Vec::new();
    let mut room = MOST_THREATS.saturating_sub(field.threats.iter().len());
    for &(_, entity) in &busy.acting {
        let Ok((mut enemy, body)) = enemies.get_mut(entity) else { continue };
        match enemy.action {
            Action::Chasing { rests_until } if rests_until <= now && room > 0 => {
                let attacks = rules.enemies[enemy.kind].phase(enemy.health / enemy.max_health).0;
                if let Some(&attack) =
                    attacks.get(usize::from(enemy.attacks_made) % attacks.len().max(1))
                    && field.wind_up(&mut enemy, body.at, attack)
                {
                    room = room.saturating_sub(rules.attacks[attack].count as usize);
                }
            }
            Action::WindingUp { attack, aim, until } if until <= now => {
                field.strike(&mut enemy, body.at, attack, aim);
                if matches!(rules.attacks[attack].form, AttackForm::Douse | AttackForm::Rally) {
                    blessings.push((&rules.attacks[attack], body.at));
                }
            }
            Action::Rushing { until, rest, .. } if until <= now => {
                enemy.action = Action::Chasing { rests_until: now + rest };
            }
            _ => {}
        }
    }

    for (attack, at) in blessings {
        for (_, neighbour) in crowd.touching(at, attack.radius) {
            let Ok((mut enemy, _)) = enemies.get_mut(neighbour.entity) else { continue };
            if attack.form == AttackForm::Douse {
                enemy.wet_for = enemy.wet_for.max(attack.lasts);
            } else {
                enemy.rallied_until = now + attack.lasts;
            }
        }
    }
}

impl Field<'_, '_> {
    /// Starts the attack, if the hero is in range. Whatever will land is shown from this moment.
    fn wind_up(&mut self, enemy: &mut Enemy, at: Vec2, id: Id<Attack>) -> bool {
        let rules = self.ground.rules.clone();
        let now = self.ground.run.now;
        let hero = self.hero.at;
        let attack = &rules.attacks[id];
        let is_blind =
            attack.form == AttackForm::Charge && !self.paths.to_hero.is_in_sight(tile_at(at));
        if at.distance(hero) > attack.range || is_blind {
            if matches!(enemy.action, Action::Chasing { rests_until } if now - rests_until > PATIENCE)
            {
                enemy.attacks_made = enemy.attacks_made.wrapping_add(1);
                enemy.action = Action::Chasing { rests_until: now };
            }
            return false;
        }
        self.events.write(SimEventKind::Warned(id).at(at));
        let until = now + attack.windup;
        enemy.action =
            Action::WindingUp { attack: id, aim: (hero - at).normalize_or(Vec2::X), until };

        let damage = attack.damage * enemy.rage(now, &rules);
        let blast = Threat {
            attack: id,
            by: enemy.kind,
            damage,
            form: ThreatForm::Blast { shown: now },
            ends: until,
        };
        match attack.form {
            AttackForm::Slam => _ = self.commands.spawn((blast, Body::new(at))),
            AttackForm::Barrage => {
                for number in 0..attack.count {
                    let scatter = if number == 0 { 0.0 } else { attack.scatter };
                    let at = somewhere_within(hero, scatter, &mut self.ground.dice.combat);
                    self.commands.spawn((blast.clone(), Body::new(at)));
                }
            }
            _ => {}
        }
        true
    }

    fn strike(&mut self, enemy: &mut Enemy, at: Vec2, id: Id<Attack>, aim: Vec2) {
        let rules = self.ground.rules.clone();
        let now = self.ground.run.now;
        let attack = &rules.attacks[id];
        let rage = enemy.rage(now, &rules);
        let rest = Ticks::from_seconds(attack.rest.seconds() / rage);
        enemy.action = Action::Chasing { rests_until: now + rest };
        enemy.attacks_made = enemy.attacks_made.wrapping_add(1);
        enemy.last_action = Some(now);
        if attack.dies {
            enemy.health = 0.0;
        }

        match attack.form {
            // These landed as threats of their own.
            AttackForm::Slam | AttackForm::Barrage => return,
            AttackForm::Charge => {
                enemy.action = Action::Rushing {
                    velocity: aim * attack.speed,
                    until: now + attack.lasts,
                    rest,
                };
            }
            AttackForm::Volley => {
                for way in fan(aim, attack.count, attack.spread) {
                    let is_high = rules.enemies[enemy.kind].gait == Gait::Fly;
                    let form = ThreatForm::Missile { velocity: way * attack.speed, is_high };
                    let missile = Threat {
                        attack: id,
                        by: enemy.kind,
                        damage: attack.damage * rage,
                        form,
                        ends: now + attack.lasts,
                    };
                    self.commands.spawn((missile, Body::new(at)));
                }
            }
            AttackForm::Summon => {
                let spot = somewhere_within(at, attack.scatter, &mut self.ground.dice.combat);
                let spot = [spot, at]
                    .into_iter()
                    .map(tile_at)
                    .find(|&tile| self.paths.to_hero.reaches(tile));
                if let Some((kind, spot)) =
                    attack.enemy.zip(spot).filter(|_| self.springs.has_room())
                {
                    let brood = vec![kind; attack.count as usize];
                    self.springs.open.push(Spring::new(
                        centre_of(spot),
                        Source::Water,
                        brood,
                        now,
                        &rules,
                    ));
                }
            }
            AttackForm::Douse => {
                for tile in tiles_within(at, attack.radius) {
                    if self.ground.quench(tile) {
                        self.events.write(SimEventKind::Steam.at(centre_of(tile)));
                    }
                }
            }
            AttackForm::Rally => {}
        }
        self.events.write(SimEventKind::Struck(id).at(at));
    }
}
