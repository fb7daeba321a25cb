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
    scenes::Scene,
    settings::Settings,
    sim::{Happening, SimEvent},
};

pub(super) fn plugin(app: &mut App) {
    app.add_event::<Jolt>().add_systems(
        Update,
        (feel_events.run_if(in_state(Scene::Playing)), shake_camera)
            .chain()
            .in_set(ViewSet::Animate),
    );
}

/// The hardest of a frame, from 0 to 1.
#[derive(Event, Clone, Copy)]
pub(crate) struct Jolt(pub(crate) f32);

fn feel_events(
    mut events: EventReader<SimEvent>,
    mut jolts: EventWriter<Jolt>,
    content: Res<Content>,
    visible: Res<Visible>,
) {
    let (look, feel) = (&content.look, &content.look.feel);
    let each = events.read().map(|event| match event.what {
        Happening::HeroHit => feel.hero_hit,
        Happening::HeroDied => feel.hero_died,
        Happening::LevelGained => feel.level_gained,
        Happening::BossCame(_) => feel.boss_came,
        Happening::EnemyDied(kind) if content.rules.enemies[kind].boss.is_some() => feel.boss_died,
        Happening::Burst(spell, _) if visible.shows(event.at) => look.spells[spell].jolt,
        Happening::Struck(attack) if visible.shows(event.at) => look.attacks[attack].jolt,
        _ => 0.0,
    });
    let hardest = each.fold(0.0, f32::max);
    if hardest > 0.0 {
        jolts.write(Jolt(hardest));
    }
}

/// Only the picture moves. The lenses do not, so the aim stays still.
fn shake_camera(
    mut jolts: EventReader<Jolt>,
    mut camera: Single<&mut Transform, With<WorldCamera>>,
    (lenses, clock, time): (Res<Lenses>, Res<Clock>, Res<Time>),
    (content, settings): (Res<Content>, Res<Settings>),
    mut strength: Local<f32>,
) {
    let feel = &content.look.feel;
    *strength = jolts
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
