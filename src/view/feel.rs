//! Jolts: blows that shake the screen, and the gamepad.

use bevy::{math::FloatPow, prelude::*};

use super::{
    ViewSet,
    camera::{Lenses, WorldCamera},
    clock::Clock,
    culling::Visible,
};
use crate::{
    content::Content,
    scenes::{AppState, Roster},
    settings::Settings,
    sim::{Seat, SimEvent, SimEventKind},
};

pub(super) fn plugin(app: &mut App) {
    app.add_event::<Impact>().add_systems(
        Update,
        (feel_events.run_if(in_state(AppState::Playing)), shake_camera)
            .chain()
            .in_set(ViewSet::Animate),
    );
}

/// A jolt.
#[derive(Event, Clone, Copy)]
pub(crate) struct Impact {
    /// From 0 to 1.
    pub(crate) strength: f32,
    /// The one seat whose gamepad feels it, if not all do.
    pub(crate) seat: Option<Seat>,
}

impl Impact {
    pub(crate) fn for_all(strength: f32) -> Self {
        Self { strength, seat: None }
    }
}

fn feel_events(
    mut events: EventReader<SimEvent>,
    mut impacts: EventWriter<Impact>,
    content: Res<Content>,
    visible: Res<Visible>,
    roster: Res<Roster>,
) {
    let look = &content.look;
    let feel = &content.look.feel;
    for event in events.read() {
        let seat = match event.kind {
            SimEventKind::HeroHit(seat) | SimEventKind::HeroDied(seat) => Some(seat),
            _ => None,
        };
        let strength = match event.kind {
            SimEventKind::HeroHit(seat) if !roster.is_bot(seat) => feel.hero_hit,
            SimEventKind::HeroDied(_) => feel.hero_died,
            SimEventKind::LevelGained(_) => feel.level_gained,
            SimEventKind::BossCame(_) => feel.boss_came,
            SimEventKind::EnemyDied(kind) if content.rules.enemies[kind].boss.is_some() => {
                feel.boss_died
            }
            SimEventKind::Burst(spell, _) if visible.shows(event.at) => look.spells[spell].jolt,
            SimEventKind::Struck(attack) if visible.shows(event.at) => look.attacks[attack].jolt,
            _ => 0.0,
        };
        if strength > 0.0 {
            impacts.write(Impact { strength, seat });
        }
    }
}

/// Only the picture moves. The lenses do not, so the aim stays still.
pub(super) fn shake_camera(
    mut impacts: EventReader<Impact>,
    mut camera: Single<&mut Transform, With<WorldCamera>>,
    lenses: Res<Lenses>,
    clock: Res<Clock>,
    time: Res<Time>,
    content: Res<Content>,
    settings: Res<Settings>,
    mut strength: Local<f32>,
) {
    let feel = &content.look.feel;
    *strength = impacts
        .read()
        .fold((*strength - time.delta_secs() / feel.shake_lasts).max(0.0), |strength, jolt| {
            strength.max(jolt.strength)
        });
    let reach = feel.widest_shake * strength.squared() * f32::from(settings.accessibility.shake);
    let sway = Vec2::new(ops::sin(clock.seconds * 71.0), ops::cos(clock.seconds * 53.0))
        .clamp_length_max(1.0);
    let place = (lenses.active.view.centre + sway * reach).extend(0.0);
    if camera.translation != place {
        camera.translation = place;
    }
}
