//! Draws the run. It reads the simulation, and never writes to it or adds components to it.
//!
//! Nothing in the world is an entity here: each frame, systems fill a [`render::Canvas`] with
//! what the camera can see.

pub(crate) mod camera;
mod clock;
mod crowd;
pub(crate) mod culling;
mod effects;
mod fallen;
pub(crate) mod feel;
mod figures;
mod flames;
mod forecast;
pub(crate) mod guides;
pub(crate) mod horde;
mod light;
pub(crate) mod loot;
pub(crate) mod minimap;
mod moments;
mod numbers;
mod particles;
mod party;
pub(crate) mod pictures;
pub(crate) mod pointers;
pub(crate) mod render;
pub(crate) mod resolution;
mod scenery;
mod sea;
mod spells;
pub(crate) mod sprites;
mod statuses;
mod threats;
pub(crate) mod tiles;
mod variety;
mod view_grid;
mod weather;
pub(crate) mod xray;

use bevy::{app::PluginGroupBuilder, prelude::*};

use crate::{
    scenes::{AppState, Play, moments::Moments},
    sim::{Outcome, Run, terrain::Land},
};

/// The order of a frame, in `Update`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum ViewSet {
    Clock,
    Camera,
    Culling,
    /// Looks through the horde, once.
    Horde,
    /// Systems that only work out what this frame shows, such as new particles.
    Animate,
    Paint,
    /// Sorts the sprites.
    Finish,
}

/// The renderer, and all that it paints but the ground and the map.
pub(crate) struct ViewPlugins;

impl PluginGroup for ViewPlugins {
    fn build(self) -> PluginGroupBuilder {
        PluginGroupBuilder::start::<Self>()
            .add(order_frame)
            .add(pictures::plugin)
            .add(render::CanvasPlugin)
            .add(clock::plugin)
            .add(sea::plugin)
            .add(sprites::plugin)
            .add(particles::plugin)
            .add(effects::plugin)
            .add(weather::plugin)
            .add(light::plugin)
            .add(feel::plugin)
            .add(moments::plugin)
            .add(horde::plugin)
            .add(resolution::plugin)
            .add(xray::plugin)
    }
}

fn order_frame(app: &mut App) {
    use ViewSet::*;
    app.init_resource::<pointers::Reticles>()
        .init_resource::<pointers::HudPanels>()
        .init_resource::<spells::Rays>()
        .init_resource::<fallen::Fallen>()
        .init_resource::<numbers::Numbers>()
        .add_systems(Update, forget_last_run.run_if(run_is_new).in_set(Clock))
        .configure_sets(
            Update,
            (Clock, Camera, Culling, Horde, Animate, Paint, Finish)
                .chain()
                .run_if(resource_exists::<Run>),
        )
        // Within a layer, what is painted later goes on top.
        .add_systems(
            Update,
            (
                scenery::paint_details,
                scenery::paint_props,
                particles::paint_particles,
                flames::paint_flames,
                guides::paint_springs.run_if(not(is_won)),
                forecast::paint_forecast.run_if(needs_guides.and(in_state(Play::Running))),
                guides::paint_way_out.run_if(needs_guides),
                loot::paint_embers,
                loot::paint_sites,
                fallen::paint_fallen,
                (horde::paint_distant, figures::paint_enemies).chain(),
                spells::paint_shots.run_if(not(is_won)),
                spells::paint_rays,
                loot::paint_pickups,
                numbers::paint_numbers,
                (threats::paint_warnings, threats::paint_missiles).chain().run_if(not(is_won)),
                (figures::paint_heroes, party::paint_party.run_if(needs_guides)).chain(),
                pointers::paint_pointers.run_if(needs_guides),
                xray::paint_xray,
            )
                .chain()
                .in_set(Paint),
        );
}

/// These hold ids, which may mean something else once the packs have been reloaded.
fn forget_last_run(mut commands: Commands) {
    commands.insert_resource(spells::Rays::default());
    commands.insert_resource(fallen::Fallen::default());
    commands.insert_resource(numbers::Numbers::default());
}

/// A run condition: the player is steering, and no big moment has the screen.
fn needs_guides(run: Option<Res<Run>>, scene: Res<State<AppState>>, moments: Res<Moments>) -> bool {
    *scene == AppState::Playing && !moments.holds() && !is_won(run)
}

fn is_won(run: Option<Res<Run>>) -> bool {
    run.is_some_and(|run| run.outcome == Outcome::Won)
}

/// A run condition: a run has begun, or been restored, since the system last asked.
fn run_is_new(land: Option<Res<Land>>) -> bool {
    land.is_some_and(|land| land.is_added())
}
