//! What must be noticed in the thick of a fight: being hurt, and a boss's arrival.

use bevy::prelude::*;

use super::show;
use crate::{
    content::{Id, rules::Climate},
    scenes::{AppState, Player, moments::Moments},
    settings::Quality,
    sim::{Run, hero::HeroRefItem, horde::EnemyRefItem},
    ui::widgets::{Size, Widgets, column, rewrite, text, whole},
    view::{ViewSet, horde::Horde, render::Canvas},
};

const HURT_SECONDS: f32 = 0.45;
const BANNER_SECONDS: f32 = 3.2;
/// In seconds. A big moment hears of a boss a frame late, and may name it itself.
const BANNER_WAITS: f32 = 0.2;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (redden_edges, announce_boss).after(ViewSet::Horde).run_if(in_state(AppState::Playing)),
    );
}

#[derive(Component)]
struct Vignette;

#[derive(Component)]
struct Banner;

#[derive(Component)]
struct BossName;

pub(super) fn vignette(ui: &Widgets) -> impl Bundle {
    (Vignette, Visibility::Hidden, ui.image(ui.theme().vignette), whole(default()))
}

pub(super) fn banner(ui: &Widgets, climate: Id<Climate>) -> impl Bundle {
    let name = (BossName, text(String::new(), Size::Huge, ui.theme().text));
    (
        Banner,
        Visibility::Hidden,
        ui.panel(column(0.0), 12.0),
        children![
            text(
                ui.texts().get(&ui.in_climate(climate, "hud-boss-comes")),
                Size::Body,
                ui.theme().boss
            ),
            name
        ],
    )
}

fn redden_edges(
    vignette: Single<(&mut ImageNode, &mut Visibility), With<Vignette>>,
    mut canvas: ResMut<Canvas>,
    player: Player,
    run: Res<Run>,
    ui: Widgets,
) {
    // The screen of a party is everyone's, so there each has a bar at their feet instead.
    let Some(HeroRefItem { hero, health, .. }) = player.get().filter(|_| !run.is_party()) else {
        canvas.globals.alarm = Vec4::ZERO;
        return;
    };
    let (mut image, mut visibility) = vignette.into_inner();
    let hurt = hero
        .last_hit
        .filter(|_| ui.settings.accessibility.flashes)
        .map_or(0.0, |hit| 1.0 - (run.now - hit).seconds() / HURT_SECONDS);
    let is_low = health.share() < ui.content.look.feel.low_health;
    let opacity = (0.6 * hurt).max(if is_low { 0.35 } else { 0.0 });
    // A picture over the whole screen would cost a weak GPU a third of its frame, just when it matters.
    let is_lit = ui.settings.display.effects == Quality::Low;
    canvas.globals.alarm = ui.theme().health.parts().with_w(opacity * f32::from(is_lit));
    show(&mut visibility, opacity > 0.0 && !is_lit);
    image.color = Color::from(ui.theme().health).with_alpha(opacity);
}

fn announce_boss(
    banner: Single<(&mut Transform, &mut Visibility), With<Banner>>,
    mut name: Single<&mut Text, With<BossName>>,
    horde: Horde,
    moments: Res<Moments>,
    run: Res<Run>,
    ui: Widgets,
) {
    let (mut transform, mut visibility) = banner.into_inner();
    let kinds = &ui.content.rules.enemies;
    let age = |boss: &EnemyRefItem| (run.now - boss.history.born).seconds();
    let is_unnamed = |boss: &EnemyRefItem| !moments.has_named(boss.history.born);
    let newcomer = horde
        .bosses()
        .find(|boss| is_unnamed(boss) && (BANNER_WAITS..BANNER_SECONDS).contains(&age(boss)));
    show(&mut visibility, newcomer.is_some());
    if let Some(boss) = &newcomer {
        rewrite(&mut name, ui.texts().describe(kinds, boss.enemy.kind).0);
        let presence = ((age(boss) - BANNER_WAITS).min(BANNER_SECONDS - age(boss)) * 4.0).min(1.0);
        transform.scale = Vec3::splat(EaseFunction::BackOut.sample_clamped(presence).max(0.01));
    }
}
