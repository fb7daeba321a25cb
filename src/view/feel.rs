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
    scenes::{AppState, PlayerSeat},
    settings::Settings,
    sim::{SimEvent, SimEventKind},
};

pub(super) fn plugin(app: &mut App) {
    app.add_event::<Impact>().add_systems(
        Update,
        (feel_events.run_if(in_state(AppState::Playing)), shake_camera)
            .chain()
            .in_set(ViewSet::Animate),
    );
}

/// The hardest of a frame, from 0 to 1.
#[derive(Event, Clone, Copy)]
pub(crate) struct Impact(pub(crate) f32);

fn feel_events(
    mut events: EventReader<SimEvent>,
    mut impacts: EventWriter<Impact>,
    content: Res<Content>,
    visible: Res<Visible>,
    player: Res<PlayerSeat>,
) {
    let look = &content.look;
    let feel = &content.look.feel;
    let each = events.read().map(|event| match event.kind {
        SimEventKind::HeroHit(seat) if seat == **player => feel.hero_hit,
        SimEventKind::HeroDied(seat) if seat == **player => feel.hero_died,
        SimEventKind::LevelGained(seat) if seat == **player => feel.level_gained,
        SimEventKind::BossCame(_) => feel.boss_came,
        SimEventKind::EnemyDied(kind) if content.rules.enemies[kind].boss.is_some() => {
            feel.boss_died
        }
        SimEventKind::Burst(spell, _) if visible.shows(event.at) => look.spells[spell].jolt,
        SimEventKind::Struck(attack) if visible.shows(event.at) => look.attacks[attack].jolt,
        _ => 0.0,
    });
    let hardest = each.fold(0.0, f32::max);
    if hardest > 0.0 {
        impacts.write(Impact(hardest));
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
            strength.max(jolt.0)
        });
    let reach = feel.widest_shake * strength.squared() * f32::from(settings.accessibility.shake);
    let sway = Vec2::new(ops::sin(clock.seconds * 71.0), ops::cos(clock.seconds * 53.0))
        .clamp_length_max(1.0);
    let place = (lenses.active.view.centre + sway * reach).extend(0.0);
    if camera.translation != place {
        camera.translation = place;
    }
}
