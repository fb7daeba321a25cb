//! What a big moment puts on the screen: a prize, or a title over the world.

mod parts;

use bevy::prelude::*;

use self::parts::Part;
use super::{
    build::{colour_of, icon_of, name_of},
    prompts::Prompts,
    results::play_another,
    widgets::{Size, Widgets, centred, column, grouped, square, text, whole},
};
use crate::{
    content::{
        look::{Colour, MomentKind},
        rules::{Owner, Rarity},
    },
    controls::{Device, on_press},
    scenes::{
        AppState, Play, is_party,
        moments::{Moment, Moments, Subject},
    },
    settings::Action,
    sim::{Run, Seat, growth::Card},
};

const SPARKS: u32 = 22;
/// Seconds after a death in which a press is still a dash that came too late.
const LATE_DASH: f32 = 1.1;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (set_stage, parts::animate, go_again.run_if(on_press(Action::Confirm).and(not(is_party))))
            .chain()
            .after(crate::view::ViewSet::Clock)
            .run_if(in_state(AppState::Playing)),
    );
}

/// The next run is one key from a death, with no wait for the results. In a party, one must not skip them for all.
fn go_again(mut commands: Commands, moments: Res<Moments>, play: Res<State<Play>>, run: Res<Run>) {
    let is_over = moments.of_kind(MomentKind::Death).is_some_and(|it| it.seconds >= LATE_DASH);
    if is_over && *play == Play::Running {
        let depth = run.depth;
        commands.queue(move |world: &mut World| play_another(world, depth));
    }
}

/// The root of one moment's nodes.
#[derive(Component, PartialEq)]
struct Stage(MomentKind, Subject, Option<Seat>);

fn set_stage(
    mut commands: Commands,
    stages: Query<(Entity, &Stage)>,
    (moments, play, run): (Res<Moments>, Res<State<Play>>, Res<Run>),
    device: Res<Device>,
    ui: Widgets,
) {
    let moment = moments.current().filter(|_| *play == Play::Running);
    let wanted = moment.map(|moment| Stage(moment.kind, moment.subject, moment.seat));
    if stages.iter().map(|(_, stage)| stage).eq(&wanted) {
        return;
    }
    stages.iter().for_each(|(old, _)| commands.entity(old).despawn());
    let Some((moment, stage)) = moment.zip(wanted) else { return };
    let look = &ui.content.look.moments[moment.kind];
    let root = (stage, StateScoped(AppState::Playing), whole(default()), GlobalZIndex(5));
    commands.spawn(root).with_children(|stage| {
        match moment.subject {
            Subject::Card(_) | Subject::Pickup(_) => present_prize(stage, moment, &ui),
            Subject::Boss(_) | Subject::Horde(..) | Subject::Island => {
                present_title(stage, moment, &run, &ui)
            }
        }
        if look.pace == 0.0 {
            let button = |action| Prompts::in_use(&ui, &device).button(action);
            let skip = |action| ui.texts().with("moment-skip", [("button", button(action).into())]);
            let words = if moment.kind == MomentKind::Death && (run.is_party() || device.is_touch) {
                skip(Action::Back)
            } else if moment.kind == MomentKind::Death {
                let again = ui.texts().get("menu-new-island");
                format!("{}: {again}\n{}", button(Action::Confirm), skip(Action::Back))
            } else {
                skip(Action::Confirm)
            };
            let corner = Node {
                position_type: PositionType::Absolute,
                right: Val::Px(22.0),
                bottom: Val::Px(12.0),
                ..default()
            };
            stage.spawn((corner, text(words, Size::Small, ui.theme().dim_text)));
        }
    });
}

/// A square whose middle is at these percentages of the screen.
fn pinned(side: f32, left: f32, top: f32) -> Node {
    Node {
        position_type: PositionType::Absolute,
        left: Val::Percent(left),
        top: Val::Percent(top),
        margin: UiRect { left: Val::Px(-side / 2.0), top: Val::Px(-side / 2.0), ..default() },
        ..square(side)
    }
}

/// A column across the screen, from this percentage down it.
fn lines_from(top: f32) -> Node {
    Node {
        position_type: PositionType::Absolute,
        top: Val::Percent(top),
        width: Val::Percent(100.0),
        ..column(4.0)
    }
}

fn present_prize(stage: &mut ChildSpawnerCommands, moment: &Moment, ui: &Widgets) {
    let (look, rules, texts) = (&ui.content.look, &ui.content.rules, ui.texts());
    let mut colour = look.moments[moment.kind].colour;
    let mut makings = Vec::new();
    let (picture, caption, (name, about)) = match moment.subject {
        Subject::Card(card) => {
            colour = colour_of(ui, card, colour);
            let caption = match (card, card.replaces(rules)) {
                (_, Some(base)) => {
                    makings = vec![look.spells[base].icon, look.theme.relic];
                    texts
                        .with("cards-evolves", [("spell", name_of(ui, Card::Spell(base)).0.into())])
                }
                (Card::Charm(id), _) if rules.charms[id].rarity == Rarity::Fabled => {
                    texts.get("cards-fabled")
                }
                _ => texts.get("cards-rare"),
            };
            ((Part::Prize, ui.image(icon_of(ui, card))), caption, name_of(ui, card))
        }
        Subject::Pickup(id) => {
            let chest = ImageNode::new(ui.pictures.portrait(look.pickups[id].sprite));
            ((Part::Chest, chest), String::new(), (texts.get("moment-chest"), String::new()))
        }
        Subject::Boss(_) | Subject::Horde(..) | Subject::Island => return,
    };
    let middle = |side| pinned(side, 50.0, 40.0);
    let tinted = |icon| ui.image(icon).with_color(colour.into());
    stage.spawn((Part::Backdrop, whole(default()), BackgroundColor(ui.theme().panel.into())));
    stage.spawn((Part::Rays, middle(560.0), tinted(look.moments.rays)));
    for (turn, icon) in (0..).zip(makings) {
        stage.spawn((Part::Making(turn), middle(120.0), ui.image(icon)));
    }
    stage.spawn((picture, middle(190.0)));
    for number in 0..SPARKS {
        stage.spawn((Part::Spark(number), middle(44.0), tinted(look.moments.spark)));
    }
    let about = (
        centred(about, Size::Body, ui.theme().text),
        Node { max_width: Val::Px(640.0), ..default() },
    );
    stage.spawn((
        Part::Words,
        lines_from(60.0),
        children![
            text(caption, Size::Body, ui.theme().dim_text),
            centred(name, Size::Huge, colour),
            about
        ],
    ));
    if let Some(seat) = moment.seat {
        stage.spawn((lines_from(8.0), children![ui.seat_heading(seat, None, Size::Large)]));
    }
    if ui.settings.accessibility.flashes {
        stage.spawn((
            Part::Flash,
            whole(default()),
            BackgroundColor(colour.mix(Colour::WHITE, 0.7).into()),
        ));
    }
}

fn present_title(stage: &mut ChildSpawnerCommands, moment: &Moment, run: &Run, ui: &Widgets) {
    let (moments, texts) = (&ui.content.look.moments, ui.texts());
    let look = &moments[moment.kind];
    let said = |message| texts.get(&ui.in_climate(run.climate, message));
    let boss = if let Subject::Boss(boss) = moment.subject { Some(boss) } else { None };
    let name = boss.map(|boss| texts.describe(&ui.content.rules.enemies, boss).0);
    let (caption, title, colour) = match (moment.kind, name) {
        (MomentKind::BossCame, Some(name)) => (said("hud-boss-comes"), name, look.colour),
        (_, Some(name)) => (name, said("moment-boss-died"), look.colour),
        _ if let Subject::Horde(size, _) = moment.subject => {
            (said("moment-outlived"), grouped(size.into()), look.colour)
        }
        (MomentKind::Win, _) => (String::new(), said("results-won"), look.colour),
        (MomentKind::Death, _) => (String::new(), said("results-died"), look.colour),
        _ => (String::new(), said("hud-tide-rising"), look.colour),
    };
    if moment.kind == MomentKind::Win {
        let sun = |side| pinned(side, 80.0, 26.0);
        stage.spawn((Part::Sunbeams, sun(900.0), ui.image(moments.rays).with_color(colour.into())));
        stage.spawn((Part::Sun, sun(300.0), ui.image(moments.sun)));
    }
    if moment.kind == MomentKind::Death {
        stage.spawn((
            Part::Gloom,
            whole(default()),
            ui.image(ui.theme().vignette).with_color(Color::BLACK),
        ));
    }
    let is_held = look.pace == 0.0;
    for edge in [Node { top: Val::ZERO, ..default() }, Node { bottom: Val::ZERO, ..default() }] {
        if is_held {
            stage.spawn((Part::Bar, whole(edge), BackgroundColor(Color::BLACK)));
        }
    }
    // While the game goes on, the words keep off the hero.
    let is_long = title.chars().count() > 32;
    let size = if is_long && !is_held { Size::Large } else { Size::Huge };
    stage.spawn((Part::Words, lines_from(if is_held { 70.0 } else { 18.0 }))).with_children(
        |lines| {
            lines.spawn(ui.panel(column(0.0), 10.0)).with_children(|panel| {
                // The camera does not go to look then.
                if let Some(boss) = boss.filter(|_| is_held && !ui.settings.accessibility.shake) {
                    let beside = Node {
                        position_type: PositionType::Absolute,
                        left: Val::Px(-120.0),
                        ..square(110.0)
                    };
                    panel.spawn((ui.picture_of(Owner::Enemy(boss)), beside));
                }
                if !caption.is_empty() {
                    panel.spawn(text(caption, Size::Body, ui.theme().text));
                }
                panel.spawn(centred(title, size, colour));
            });
        },
    );
}
