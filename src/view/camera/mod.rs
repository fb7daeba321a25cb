//! The camera plugin: a lens that follows the heroes, and one that overlooks the island.

mod lens;

use bevy::{
    core_pipeline::tonemapping::{DebandDither, Tonemapping},
    prelude::*,
};

pub(crate) use lens::Lens;

use super::{
    ViewSet,
    clock::Clock,
    render::{Canvas, Shows},
    run_is_new,
};
use crate::{
    content::Content,
    sim::{Body, hero::Hero, terrain::Land},
    spatial::{TurnedRect, centre_of},
};

/// Sea left around the island in the overview and on the map, as a share of its width.
const MARGIN: f32 = 0.07;

/// How quickly the view makes room for a party, and closes in on it again, as rates of decay.
const WIDENS: f32 = 6.0;
const NARROWS: f32 = 0.8;

pub(crate) struct CameraPlugin;

impl Plugin for CameraPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<Rig>().add_systems(Startup, spawn_camera).add_systems(
            Update,
            (
                frame_island.run_if(run_is_new),
                follow_heroes,
                measure_screen,
                refocus.run_if(resource_changed::<Rig>),
            )
                .chain()
                .in_set(ViewSet::Camera),
        );
    }
}

#[derive(Component)]
pub(crate) struct WorldCamera;

/// All that the [`Lenses`] depend on. They are worked out again only when this changes.
#[derive(Resource, Clone, Copy, PartialEq)]
pub(crate) struct Rig {
    pub(crate) is_overview: bool,
    /// The player's, on top of the screen's own.
    pub(crate) zoom: f32,
    /// Where the heroes are kept, from the screen's middle, as a share of its half size.
    pub(crate) offset: Vec2,
    /// Where a big moment has led the camera, from the heroes, and its factor on the zoom.
    pub(crate) detour: Vec2,
    pub(crate) closeness: f32,
    pub(super) focus: Vec2,
    /// The middle of the heroes, a frame ago.
    target: Vec2,
    /// Half of the box round them, across the screen and up it.
    spread: Vec2,
    screen: Vec2,
    /// What the overview shows.
    pub(crate) island: TurnedRect,
}

impl Default for Rig {
    fn default() -> Self {
        Self {
            is_overview: false,
            zoom: 1.0,
            offset: Vec2::ZERO,
            detour: Vec2::ZERO,
            closeness: 1.0,
            focus: Vec2::ZERO,
            target: Vec2::ZERO,
            spread: Vec2::ZERO,
            screen: Vec2::new(1280.0, 720.0),
            island: TurnedRect::new(Vec2::ZERO, Vec2::ONE, 0.0),
        }
    }
}

#[derive(Resource)]
pub(crate) struct Lenses {
    pub(crate) follow: Lens,
    /// The one on screen: `follow`, or the overview.
    pub(crate) active: Lens,
}

/// What our pipelines need of a camera. MSAA would bring out the seams of an atlas.
pub(super) fn plain_camera(shows: Shows) -> impl Bundle {
    (Camera2d, shows, Msaa::Off, Tonemapping::None, DebandDither::Disabled)
}

fn spawn_camera(mut commands: Commands, content: Res<Content>) {
    commands.insert_resource(ClearColor(Color::from(content.look.theme.panel).with_alpha(1.0)));
    commands.spawn((plain_camera(Shows::World), WorldCamera, IsDefaultUiCamera));
}

/// The box round those who are up, and round each ember that is as near to them as a partner could be. Once all are
/// down, it is round all.
fn group_of(
    heroes: &Query<(&Hero, &Body)>,
    place: impl Fn(&Body) -> Vec2,
    content: &Content,
) -> TurnedRect {
    let limit = content.rules.party.spread;
    let standing = || heroes.iter().filter(|(hero, _)| !hero.is_down).map(|(_, body)| body.at);
    let is_followed = |(hero, body): &(&Hero, &Body)| {
        !hero.is_down || standing().all(|at| at.distance(body.at) <= limit)
    };
    let places = Vec::from_iter(heroes.iter().filter(is_followed).map(|(_, body)| place(body)));
    let first = places.first().copied().unwrap_or_default();
    let axes = TurnedRect::new(first, Vec2::ZERO, content.look.camera.rotation);
    let area = places
        .iter()
        .fold(Rect::default(), |area, &at| area.union_point(axes.to_local(at - first)));
    TurnedRect { centre: first + axes.to_world(area.center()), half_size: area.half_size(), ..axes }
}

fn frame_island(
    mut rig: ResMut<Rig>,
    land: Res<Land>,
    heroes: Query<(&Hero, &Body)>,
    content: Res<Content>,
) {
    let axes = TurnedRect::new(Vec2::ZERO, Vec2::ZERO, content.look.camera.rotation);
    let heights = land.heights();
    let coast = heights.tiles().filter(|&tile| heights[tile] > land.marks().water_line);
    let TurnedRect { centre: focus, half_size: spread, .. } =
        group_of(&heroes, |body| body.at, &content);
    let start = Rect::from_center_size(axes.to_local(focus), Vec2::ONE);
    let bounds =
        coast.fold(start, |bounds, tile| bounds.union_point(axes.to_local(centre_of(tile))));
    let island = TurnedRect {
        centre: axes.to_world(bounds.center()),
        half_size: bounds.size() * (0.5 + MARGIN),
        ..axes
    };
    *rig = Rig {
        is_overview: false,
        detour: Vec2::ZERO,
        closeness: 1.0,
        focus,
        target: focus,
        spread,
        island,
        ..*rig
    };
}

fn follow_heroes(
    mut rig: ResMut<Rig>,
    heroes: Query<(&Hero, &Body)>,
    clock: Res<Clock>,
    content: Res<Content>,
) {
    let TurnedRect { centre: target, half_size: spread, .. } =
        group_of(&heroes, |body| clock.place(body), &content);
    if rig.spread.distance(spread) > 1e-3 {
        for axis in 0..2 {
            let rate = if spread[axis] > rig.spread[axis] { WIDENS } else { NARROWS };
            rig.spread[axis].smooth_nudge(&spread[axis], rate, clock.delta);
        }
    }
    // The chase never quite arrives; without an end to it, the rig would change for ever.
    if rig.focus.distance(target) > 1e-3 {
        rig.focus =
            lens::chase(rig.focus, rig.target, target, content.look.camera.follow, clock.delta);
        rig.target = target;
    }
}

fn measure_screen(mut rig: ResMut<Rig>, camera: Single<&Camera, With<WorldCamera>>) {
    // A minimised window has no size, and keeps the last one.
    if let Some(screen) = camera.logical_target_size().filter(|size| size.min_element() >= 1.0) {
        rig.set_if_neq(Rig { screen, ..*rig });
    }
}

fn refocus(
    mut commands: Commands,
    camera: Single<(&mut Transform, &mut Projection), With<WorldCamera>>,
    mut canvas: ResMut<Canvas>,
    rig: Res<Rig>,
    content: Res<Content>,
) {
    let zoom = rig.zoom.min(Lens::zoom_for(rig.spread, rig.screen, &content.look.camera));
    let mut follow = Lens::following(
        rig.focus + rig.detour,
        zoom * rig.closeness,
        rig.screen,
        &content.look.camera,
    );
    follow.view.centre -= follow.view.to_world(rig.offset * follow.view.half_size);
    let active = if rig.is_overview { Lens::fitting(rig.island, rig.screen) } else { follow };
    let (mut transform, mut projection) = camera.into_inner();
    active.aim(&mut transform, &mut projection);
    canvas.globals.right = active.view.right;
    commands.insert_resource(Lenses { follow, active });
}
