//! Keeps the frame rate up: picks the effects at the first start, and lowers the resolution while frames are late.

use bevy::{prelude::*, render::renderer::RenderAdapterInfo, window::Monitor};
use wgpu::DeviceType;

use crate::{
    content::Content,
    scenes::{AppState, Page, Play},
    settings::{Display, Quality, Settings},
    storage::{Notice, Notices},
    view::resolution::Resolution,
};

/// Frames are judged by their median over so many seconds.
const STRETCH: f32 = 1.0;
/// The frame rates that are worth a coarser picture. On low effects it is coarse already.
const GOOD_RATE: f32 = 50.0;
const BEARABLE_RATE: f32 = 27.0;
/// Each step of resolution, as a factor on the width and the height.
const RELIEFS: [f32; 4] = [1.0, 0.8, 0.64, 0.5];
/// Stretches to wait before a finer step is tried, or one that did not help. The wait doubles when that fails.
const SHORTEST_WAIT: u32 = 8;
const LONGEST_WAIT: u32 = 128;

/// There were no settings, and the effects are yet to be picked.
#[derive(Resource)]
pub(super) struct FirstStart;

pub(super) fn plugin(app: &mut App) {
    let is_first = resource_exists::<FirstStart>;
    app.add_systems(Startup, guess_effects.run_if(is_first)).add_systems(
        Update,
        (
            settle_effects
                .run_if(is_first.and(in_state(AppState::Title).or(in_state(Play::Running)))),
            adapt_resolution.run_if(not(is_first)),
        ),
    );
}

/// The title is far lighter than a late fight, so the kind of adapter sets the most.
fn guess_effects(mut settings: ResMut<Settings>, adapter: Res<RenderAdapterInfo>) {
    settings.display.effects = match adapter.device_type {
        DeviceType::DiscreteGpu => Quality::High,
        DeviceType::IntegratedGpu | DeviceType::VirtualGpu | DeviceType::Other => Quality::Medium,
        DeviceType::Cpu => Quality::Low,
    };
}

/// In seconds. A frame that waits for a cap or a slow monitor is not late.
fn longest_frame(display: Display, monitors: &Query<&Monitor>) -> f32 {
    let wanted = if display.effects == Quality::Low { BEARABLE_RATE } else { GOOD_RATE };
    let of_monitors = monitors.iter().filter_map(|it| Some(it.refresh_rate_millihertz? / 1000));
    let caps =
        of_monitors.filter(|_| display.vsync).chain([display.frame_cap]).filter(|&cap| cap > 0);
    1.0 / caps.fold(wanted, |rate, cap| rate.min(cap as f32 * 0.9))
}

#[derive(Default)]
struct Frames(Vec<f32>);

impl Frames {
    /// The median, in seconds, once a stretch is full. It takes a few frames, so that one stall is not a stretch.
    fn add(&mut self, seconds: f32) -> Option<f32> {
        self.0.push(seconds);
        if self.0.iter().sum::<f32>() < STRETCH || self.0.len() < 5 {
            return None;
        }
        let mut frames = std::mem::take(&mut self.0);
        frames.sort_by(f32::total_cmp);
        Some(frames[frames.len() / 2])
    }
}

/// Goes down until the frames hold, and tells the player.
fn settle_effects(
    mut commands: Commands,
    mut settings: ResMut<Settings>,
    mut notices: ResMut<Notices>,
    mut frames: Local<Frames>,
    window: Single<&Window>,
    (monitors, page): (Query<&Monitor>, Res<State<Page>>),
    content: Res<Content>,
    time: Res<Time<Real>>,
) {
    let effects = settings.display.effects;
    // A player who has opened the options may be choosing for themselves.
    if effects > Quality::Low && *page != Page::Options {
        // Out of focus, frames are slow on purpose.
        let Some(frame) = window.focused.then(|| frames.add(time.delta_secs())).flatten() else {
            return;
        };
        if frame > longest_frame(settings.display, &monitors) {
            settings.display.effects =
                if effects == Quality::High { Quality::Medium } else { Quality::Low };
            return;
        }
    }
    notices
        .push(Notice::new("notice-effects-picked").with("effects", content.texts.value(effects)));
    commands.remove_resource::<FirstStart>();
}

struct Governor {
    /// An index of [`RELIEFS`].
    step: usize,
    /// Stretches until another step may be tried, and what that count starts from.
    wait: u32,
    patience: u32,
    /// If the last stretch ended in a step: the step and the frame time before it.
    trial: Option<(usize, f32)>,
}

impl Default for Governor {
    fn default() -> Self {
        Self { step: 0, wait: 0, patience: SHORTEST_WAIT, trial: None }
    }
}

impl Governor {
    /// Under vsync a quick frame looks like one that is just in time, so a finer step can only be tried.
    fn judge(&mut self, frame: f32, allowed: f32) {
        let is_late = frame > allowed;
        self.wait = self.wait.saturating_sub(1);
        match self.trial.take() {
            // A finer step was too much.
            Some((before, _)) if before > self.step && is_late => self.retreat(before),
            Some((before, _)) if before > self.step => self.patience = SHORTEST_WAIT,
            // The coarsest step is hardly quicker than the finest was, so pixels are not what takes the time.
            Some((before, was))
                if is_late && self.step == RELIEFS.len() - 1 && frame > was * 0.92 =>
            {
                self.retreat(before)
            }
            Some(trial) if is_late && self.step < RELIEFS.len() - 1 => {
                (self.step, self.trial) = (self.step + 1, Some(trial));
            }
            Some(_) => self.wait = self.patience,
            None if is_late
                && self.step < RELIEFS.len() - 1
                && (self.wait == 0 || self.step > 0) =>
            {
                (self.step, self.trial) = (self.step + 1, Some((self.step, frame)));
            }
            None if !is_late && self.step > 0 && self.wait == 0 => {
                (self.step, self.trial) = (self.step - 1, Some((self.step, frame)));
            }
            None => {}
        }
    }

    fn retreat(&mut self, step: usize) {
        self.patience = (self.patience * 2).min(LONGEST_WAIT);
        (self.step, self.wait) = (step, self.patience);
    }
}

fn adapt_resolution(
    mut resolution: ResMut<Resolution>,
    mut frames: Local<Frames>,
    mut governor: Local<Governor>,
    (monitors, play): (Query<&Monitor>, Option<Res<State<Play>>>),
    settings: Res<Settings>,
    time: Res<Time<Real>>,
) {
    let display = settings.display;
    if settings.is_changed() || !display.adaptive_resolution || play.is_none() {
        *governor = default();
    } else if play.is_some_and(|play| *play == Play::Running)
        && let Some(frame) = frames.add(time.delta_secs())
    {
        governor.judge(frame, longest_frame(display, &monitors));
    }
    resolution.relief = RELIEFS[governor.step];
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The step in each of so many stretches, on a machine whose frame takes these milliseconds under vsync.
    fn steps(governor: &mut Governor, stretches: usize, fixed: f32, for_pixels: f32) -> Vec<usize> {
        Vec::from_iter((0..stretches).map(|_| {
            let work = fixed + for_pixels * RELIEFS[governor.step] * RELIEFS[governor.step];
            governor.judge(work.max(16.7), 1000.0 / GOOD_RATE);
            governor.step
        }))
    }

    #[test]
    fn resolution_drops_as_far_as_it_must_and_comes_back() {
        let mut governor = Governor::default();
        assert_eq!(steps(&mut governor, 50, 4.0, 8.0), [0; 50]);
        let pressed = steps(&mut governor, 300, 4.0, 32.0);
        assert!(pressed.iter().filter(|&&step| step != 2).count() < 10, "{pressed:?}");
        assert_eq!(steps(&mut governor, 150, 4.0, 8.0).last(), Some(&0));
    }

    #[test]
    fn resolution_stays_when_pixels_are_not_what_takes_the_time() {
        let steps = steps(&mut Governor::default(), 300, 40.0, 1.0);
        assert!(steps.iter().filter(|&&step| step > 0).count() < 20, "{steps:?}");
    }
}
