//! How each node of a big moment moves.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;

use crate::{scenes::moments::Moments, ui::widgets::Widgets};

/// Seconds for things to come, and to go.
const COMING: f32 = 0.35;
const GOING: f32 = 0.25;
/// The height of each black bar, as a percentage of the screen's.
const BAR: f32 = 9.0;
/// So many turns from one spark to the next leaves no gaps.
const GOLDEN_TURN: f32 = 0.381_966;

#[derive(Component, Clone, Copy)]
pub(super) enum Part {
    /// Dims the world.
    Backdrop,
    Rays,
    /// One of the two things that an evolution is made of. They spiral together.
    Making(u32),
    /// Springs out at the peak.
    Prize,
    /// Rattles until the peak.
    Chest,
    Spark(u32),
    Words,
    Flash,
    Bar,
    /// Closes in from the screen's edges.
    Gloom,
    Sun,
    Sunbeams,
}

struct Pose {
    /// In pixels from its place, with y down.
    offset: Vec2,
    scale: f32,
    angle: f32,
    opacity: f32,
}

const AT_REST: Pose = Pose { offset: Vec2::ZERO, scale: 1.0, angle: 0.0, opacity: 1.0 };

pub(super) fn animate(
    mut parts: Query<(
        &Part,
        &mut Node,
        &mut Transform,
        Option<&mut ImageNode>,
        &mut BackgroundColor,
    )>,
    moments: Res<Moments>,
    ui: Widgets,
) {
    let Some(moment) = moments.current() else { return };
    let look = &ui.content.look;
    let (seconds, rise) = (moment.seconds, moment.rise(look));
    let since_peak = seconds - look.moments[moment.kind].peak();
    let staying = ((look.moments[moment.kind].seconds - seconds) / GOING).clamp(0.0, 1.0);
    let presence = (seconds / COMING).min(staying);
    let spring = |seconds: f32| EaseFunction::BackOut.sample_clamped(seconds / COMING) * staying;
    let risen = EaseFunction::SineOut.sample_clamped(rise);

    for (&part, mut node, mut transform, image, mut background) in &mut parts {
        let pose = match part {
            Part::Backdrop => Pose { opacity: 0.86 * presence, ..AT_REST },
            Part::Rays => Pose {
                scale: 0.35 * rise * staying + 0.65 * spring(since_peak),
                angle: seconds * 0.5,
                opacity: 0.85 * presence,
                ..AT_REST
            },
            Part::Making(turn) => Pose {
                offset: Vec2::from_angle(turn as f32 * PI + rise * rise * TAU)
                    * 230.0
                    * (1.0 - rise * rise),
                scale: spring(seconds) * f32::from(rise < 1.0),
                ..AT_REST
            },
            Part::Prize => Pose {
                scale: spring(since_peak) * (1.0 + 0.03 * ops::sin(seconds * 4.0)),
                ..AT_REST
            },
            Part::Chest => {
                let rattles = ui.settings.accessibility.shake && rise < 1.0;
                let angle = if rattles { 0.16 * rise * ops::sin(seconds * 42.0) } else { 0.0 };
                Pose { scale: 0.8 * spring(seconds) + 0.4 * spring(since_peak), angle, ..AT_REST }
            }
            Part::Spark(number) => {
                let flown = EaseFunction::CubicOut.sample_clamped(since_peak / 1.3);
                let reach = 170.0 + (number * 7 % 11) as f32 * 26.0;
                Pose {
                    offset: Vec2::from_angle(number as f32 * GOLDEN_TURN * TAU) * reach * flown,
                    scale: f32::from(since_peak > 0.0)
                        * (1.0 - flown * flown).sqrt()
                        * (0.6 + (number % 3) as f32 * 0.3),
                    angle: seconds * 2.0,
                    opacity: staying,
                }
            }
            // A long moment does not keep its words waiting for the peak.
            Part::Words => Pose { scale: spring(since_peak.max(seconds - 2.0)), ..AT_REST },
            Part::Flash => Pose {
                opacity: f32::from(since_peak >= 0.0) * (0.55 - since_peak * 2.0).max(0.0),
                ..AT_REST
            },
            Part::Bar => {
                node.height = Val::Percent(BAR * EaseFunction::SineOut.sample_clamped(presence));
                AT_REST
            }
            Part::Gloom => Pose { opacity: moment.share(look).sqrt(), ..AT_REST },
            Part::Sun => Pose {
                offset: Vec2::Y * 190.0 * (1.0 - risen),
                opacity: (risen * 2.0).min(staying),
                ..AT_REST
            },
            Part::Sunbeams => Pose {
                offset: Vec2::Y * 190.0 * (1.0 - risen),
                scale: 0.4 + 0.8 * risen,
                angle: seconds * 0.08,
                opacity: 0.5 * risen * staying,
            },
        };
        // The layout sets the translation, and leaves the rest. A scale of 0 has no inverse.
        transform.scale = Vec3::splat(pose.scale.max(1e-3));
        transform.rotation = Quat::from_rotation_z(pose.angle);
        if let (Val::Px(side), true) = (node.width, pose.offset != Vec2::ZERO) {
            node.margin.left = Val::Px(pose.offset.x - side / 2.0);
            node.margin.top = Val::Px(pose.offset.y - side / 2.0);
        }
        match (image, part) {
            (Some(mut image), _) => image.color.set_alpha(pose.opacity),
            (None, Part::Words) => {}
            (None, _) => background.0.set_alpha(pose.opacity),
        }
    }
}
