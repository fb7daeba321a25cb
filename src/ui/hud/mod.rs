//! What is on screen during a run.

mod alarms;
mod doubling;
mod fight;
mod happenings;
mod hints;
pub(super) mod map;
mod party;
mod touch;
mod vitals;
mod weather;

use bevy::{
    ecs::spawn::{Spawn, SpawnIter},
    prelude::*,
    window::SystemCursorIcon,
    winit::cursor::CursorIcon,
};

use super::widgets::{Widgets, column, each, whole};
use crate::{
    content::Content,
    scenes::{AppState, Play, moments::Moments},
    sim::Run,
    view::{minimap::Minimap, pointers::HudPanels},
};

/// From the edges of the screen.
const MARGIN: Val = Val::Px(14.0);

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        alarms::plugin,
        doubling::plugin,
        happenings::plugin,
        hints::plugin,
        fight::plugin,
        map::plugin,
        party::plugin,
        touch::plugin,
        vitals::plugin,
        weather::plugin,
    ))
    .add_systems(OnEnter(AppState::Playing), spawn_hud)
    .add_systems(Update, (make_way_for_moments, measure_panels))
    .add_systems(OnEnter(Play::Running), set_cursor(SystemCursorIcon::Crosshair))
    .add_systems(OnExit(Play::Running), set_cursor(SystemCursorIcon::Default))
    .add_systems(
        PreUpdate,
        spawn_hud
            .run_if(resource_changed::<Content>.and(in_state(AppState::Playing)))
            .after(crate::view::pictures::take_art),
    );
}

#[derive(Component)]
struct Hud;

fn spawn_hud(
    mut commands: Commands,
    ui: Widgets,
    minimap: Res<Minimap>,
    run: Res<Run>,
    old: Query<Entity, With<Hud>>,
) {
    old.iter().for_each(|old| commands.entity(old).despawn());
    let front_icon = ui.content.look.scene(run.climate).front_icon;
    let pinned = |layout| Node { position_type: PositionType::Absolute, ..layout };
    let across = |layout| pinned(Node { width: Val::Percent(100.0), ..layout });
    let is_alone = !run.is_party();
    let is_doubling = ui.content.rules.modes[run.mode].doubling.is_some();
    commands.spawn((
        Hud,
        StateScoped(AppState::Playing),
        whole(default()),
        children![
            alarms::vignette(&ui),
            (
                pinned(Node { left: MARGIN, top: MARGIN, ..default() }),
                Children::spawn((
                    SpawnIter(is_alone.then(|| vitals::vitals(&ui)).into_iter()),
                    SpawnIter(run.is_party().then(|| party::panels(&ui, &run)).into_iter()),
                ))
            ),
            (
                weather::TopPanels,
                across(Node { top: MARGIN, ..column(8.0) }),
                Children::spawn((
                    Spawn(weather::clock(&ui, front_icon)),
                    SpawnIter(is_doubling.then(|| doubling::panel(&ui)).into_iter()),
                    Spawn(weather::front_banner(&ui, front_icon)),
                    Spawn(happenings::EventBanners::default()),
                )),
            ),
            (
                pinned(Node {
                    right: MARGIN,
                    top: MARGIN,
                    align_items: AlignItems::End,
                    ..column(6.0)
                }),
                children![map::corner_map(&ui, &minimap), weather::vane(&ui)],
            ),
            (
                across(Node { bottom: MARGIN, ..column(10.0) }),
                Children::spawn((
                    Spawn(hints::hint(&ui)),
                    Spawn(happenings::SitePrompt::default()),
                    Spawn(fight::boss_bar(&ui)),
                    SpawnIter(is_alone.then(fight::BuildStrip::default).into_iter()),
                    SpawnIter(
                        run.is_party()
                            .then(|| (party::OnlyInPlay, vitals::level_bar(&ui, 480.0)))
                            .into_iter()
                    ),
                )),
            ),
            (
                across(Node { top: Val::Percent(58.0), ..column(0.0) }),
                each(Vec::from_iter(is_alone.then(|| vitals::breath(&ui))))
            ),
            (
                across(Node { top: Val::Percent(20.0), ..column(0.0) }),
                children![alarms::banner(&ui, run.climate)]
            ),
            map::large_map(&ui, &minimap, &run),
            touch::controls(&ui),
        ],
    ));
}

fn make_way_for_moments(
    mut hud: Single<&mut Visibility, With<Hud>>,
    moments: Res<Moments>,
    content: Res<Content>,
) {
    show(&mut hud, moments.current().is_none_or(|it| content.look.moments[it.kind].pace > 0.0));
}

/// The last frame's layout will do.
fn measure_panels(
    mut panels: ResMut<HudPanels>,
    hud: Single<(Entity, &ComputedNode), With<Hud>>,
    children: Query<&Children>,
    nodes: Query<(
        &ComputedNode,
        &GlobalTransform,
        &InheritedVisibility,
        &BackgroundColor,
        Has<ImageNode>,
    )>,
) {
    let (hud, screen) = (hud.0, hud.1.size().max(Vec2::ONE));
    let each = nodes.iter_many(children.iter_descendants(hud));
    let shown = each.filter_map(|(node, transform, visibility, back, is_image)| {
        let middle = (transform.translation().xy() / screen * 2.0 - 1.0) * Vec2::new(1.0, -1.0);
        // The vignette is as large as the screen, and hides nothing.
        let hides = (is_image || back.0.alpha() > 0.0) && node.size().x < screen.x * 0.9;
        (visibility.get() && hides)
            .then(|| Rect::from_center_half_size(middle, node.size() / screen))
    });
    panels.0 = shown.collect();
}

fn set_cursor(icon: SystemCursorIcon) -> impl Fn(Commands, Query<Entity, With<Window>>) {
    move |mut commands, windows| {
        for window in &windows {
            commands.entity(window).insert(CursorIcon::System(icon));
        }
    }
}

/// Hidden things keep their place in the layout.
fn show(visibility: &mut Mut<Visibility>, is_shown: bool) {
    visibility.set_if_neq(if is_shown { Visibility::Inherited } else { Visibility::Hidden });
}

/// The same, of a thing that gives its place up.
fn lay_out(node: &mut Mut<Node>, is_shown: bool) {
    node.reborrow().map_unchanged(|it| &mut it.display).set_if_neq(if is_shown {
        Display::Flex
    } else {
        Display::None
    });
}
