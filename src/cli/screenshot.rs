//! `screenshot`: a bot plays, and the real game draws one frame of it, with no display.

use std::{path::PathBuf, time::Duration};

use bevy::{prelude::*, time::TimeUpdateStrategy};

use super::{
    Failure,
    arguments::{self, Choices},
    output,
};
use crate::{
    bot::{Autopilot, Bot},
    content::Content,
    desktop,
    headless::Headless,
    settings::{Quality, Settings},
    sim::{Outcome, Run, growth::Build},
    units::Ticks,
    view::{
        camera::Rig,
        minimap::{MapMode, Minimap},
        render::Shows,
    },
};

/// The end of the run is played with the view watching, so that there is smoke in the air.
const WATCHED: Ticks = Ticks(150);
const TICKS_A_FRAME: Ticks = Ticks(4);

/// Let a bot play, then draw one frame, HUD included. Needs no display
#[derive(clap::Args)]
pub(super) struct Screenshot {
    /// Any text
    #[arg(long, value_name = "TEXT")]
    seed: String,
    /// The run's clock at the moment of the picture, if it lasts so long [default: 5 s after its start]
    #[arg(long, value_name = "N", value_parser = crate::units::parse_seconds)]
    seconds: Option<Ticks>,
    /// Draw this many frames, 15 to the second, and number their files
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=9999))]
    frames: u32,
    /// Who plays
    #[arg(long, default_value = "novice")]
    bot: Bot,
    #[command(flatten)]
    choices: Choices,
    /// The picture's size
    #[arg(long, value_name = "WxH", default_value = "1280x720", value_parser = arguments::window_size)]
    window: UVec2,
    /// What to look through
    #[arg(long, default_value = "follow")]
    view: View,
    /// The quality of the effects
    #[arg(long, default_value = "high")]
    effects: Quality,
    /// Show big moments. The frames then go on while the run stands still, and after it has ended
    #[arg(long)]
    moments: bool,
    /// The file to write
    #[arg(long, value_name = "PNG")]
    out: PathBuf,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum View {
    /// The camera that follows the hero
    Follow,
    /// The whole island
    Overview,
    /// The large map
    Map,
}

impl Screenshot {
    pub(super) fn run(self, content: Content) -> Result<(), Failure> {
        output::check_writable(&self.out)?;
        let mut game = Headless::start(&content, &self.choices.setup(&self.seed, &content)?)?;
        let moment = self.seconds.unwrap_or(game.run().now + Ticks::from_seconds(5.0));
        game.play(self.bot, moment - WATCHED);

        let mut shown = desktop::offscreen(&content, game.snapshot(), self.window, |app| {
            let mut settings = app.world_mut().resource_mut::<Settings>();
            settings.display.effects = self.effects;
            settings.accessibility.moments = self.moments;
            app.insert_resource(Autopilot::all(self.bot));
        })?;
        for number in 0..self.frames {
            if self.moments && number > 0 {
                pass(TICKS_A_FRAME, &mut shown.app);
            } else {
                self.watch_until(moment + Ticks(number * TICKS_A_FRAME.0), &mut shown.app);
            }
            shown.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::ZERO));
            if number == 0 {
                // The interface takes a frame to lay out, and another to draw its letters.
                (0..2).for_each(|_| shown.app.update());
            }
            let path = if self.frames == 1 {
                self.out.clone()
            } else {
                self.out.with_extension(format!("{number:04}.png"))
            };
            output::write_png(&path, &shown.capture()?)?;
        }
        Ok(())
    }

    fn watch_until(&self, moment: Ticks, app: &mut App) {
        app.world_mut().resource_mut::<Rig>().is_overview = self.view == View::Overview;
        if self.view == View::Map {
            app.world_mut().resource_mut::<Minimap>().mode = MapMode::Large;
        }
        // Only the picture that is kept is drawn.
        set_drawing(false, app);
        while let run = app.world().resource::<Run>()
            && run.outcome == Outcome::Running
            && run.now < moment
        {
            pass(TICKS_A_FRAME.min(moment - run.now), app);
        }
        // A level gained in the last tick is answered, so that no cards hide the picture.
        while app.world_mut().query::<&Build>().iter(app.world()).any(Build::is_choosing)
            && app.world().resource::<Run>().outcome == Outcome::Running
        {
            pass(Ticks(1), app);
        }
        set_drawing(true, app);
    }
}

/// One frame, of this length.
fn pass(time: Ticks, app: &mut App) {
    let tick = app.world().resource::<Time<Fixed>>().timestep();
    app.insert_resource(TimeUpdateStrategy::ManualDuration(tick * time.0)).update();
}

fn set_drawing(is_on: bool, app: &mut App) {
    let world = app.world_mut();
    for (mut camera, &shows) in world.query::<(&mut Camera, &Shows)>().iter_mut(world) {
        if shows != Shows::Map {
            camera.is_active = is_on;
        }
    }
}
