//! The screen on which a run is chosen.

mod preview;
mod seed;

use bevy::{ecs::spawn::SpawnIter, prelude::*};

use self::preview::Preview;
use super::{
    menu::{First, OnPress, Turn, open},
    stage::{AddScreen, Screen},
    widgets::{Kit, Size, column, row, text},
};
use crate::{
    content::{Content, Id, Record, Rules, Table},
    scenes::{self, Page, Scene},
    sim::Setup,
    storage::{records::Records, saved_run::SavedRun},
};

const WIDTH: f32 = 470.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Picks>()
        .add_plugins((preview::plugin, seed::plugin))
        .add_systems(OnEnter(Scene::Title), roll)
        .add_screen(Screen::Page(Page::NewRun), spawn_new_run);
}

/// By name, since turning a mod on or off changes what an id means.
#[derive(Resource, Default)]
struct Picks {
    hero: String,
    difficulty: String,
    mode: String,
    seed: String,
    is_daily: bool,
}

impl Picks {
    /// A name that the packs do not have gives way to their default.
    fn setup(&self, rules: &Rules) -> Setup {
        fn known<T: Record>(table: &Table<T>, name: &str) -> Option<String> {
            table.find(name).ok().map(|_| name.to_owned())
        }
        let hero = known(&rules.heroes, &self.hero);
        if self.is_daily {
            return Setup { hero, ..Setup::new(&scenes::daily_seed(jiff::Timestamp::now())) };
        }
        Setup {
            hero,
            difficulty: known(&rules.difficulties, &self.difficulty),
            mode: known(&rules.modes, &self.mode),
            ..Setup::new(&self.seed)
        }
    }
}

fn roll(world: &mut World) {
    world.resource_mut::<Picks>().seed = scenes::random_seed();
}

/// A dial through all records of one kind, and a line about the chosen one.
fn record_dial<T: Record>(
    kit: &Kit,
    table: &Table<T>,
    (chosen, order): (Id<T>, Vec<Id<T>>),
    pick: fn(&mut Picks) -> &mut String,
) -> impl Bundle + use<T> {
    let (name, about) = kit.texts().describe(table, chosen);
    let (names, current) = (
        Vec::from_iter(order.iter().map(|&id| table.name(id).to_owned())),
        table.name(chosen).to_owned(),
    );
    let dial = kit.dial(
        (kit.texts().get(&format!("pick-{}", T::TABLE)), name),
        WIDTH,
        move |world, turn: Turn| {
            *pick(&mut world.resource_mut::<Picks>()) = turn.among(names.clone(), current.clone());
        },
    );
    (Node { min_height: Val::Px(82.0), ..column(3.0) }, children![dial, kit.note(about, WIDTH)])
}

fn spawn_new_run(
    mut commands: Commands,
    kit: Kit,
    (picks, records, preview): (Res<Picks>, Res<Records>, Res<Preview>),
    suspended: Option<Res<SavedRun>>,
) {
    let (theme, texts, rules) = (kit.theme(), kit.texts(), &kit.content.rules);
    let (setup, defaults) = (picks.setup(rules), &rules.defaults);
    let hero = rules.heroes.choose(setup.hero.as_deref(), defaults.hero).unwrap_or(defaults.hero);
    let difficulty = rules
        .difficulties
        .choose(setup.difficulty.as_deref(), defaults.difficulty)
        .unwrap_or(defaults.difficulty);
    let mode = rules.modes.choose(setup.mode.as_deref(), defaults.mode).unwrap_or(defaults.mode);
    let lock = records.lock_on(hero, rules).filter(|_| !picks.is_daily);

    let (mut heroes, mut difficulties, mut modes) = (
        Vec::from_iter(rules.heroes.ids()),
        Vec::from_iter(rules.difficulties.ids()),
        Vec::from_iter(rules.modes.ids()),
    );
    heroes.sort_by_key(|&id| id != defaults.hero);
    difficulties
        .sort_by(|&a, &b| rules.difficulties[a].damage.total_cmp(&rules.difficulties[b].damage));
    modes.sort_by_key(|&id| id != defaults.mode);

    commands.spawn((kit.screen(0.93), children![kit.say("new-run", Size::Huge)])).with_children(
        |screen| {
            screen.spawn(Node { align_items: AlignItems::Start, ..row(24.0) }).with_children(
                |sides| {
                    let mut portrait =
                        kit.image(kit.content.look.heroes[hero].portrait.unwrap_or(theme.flame));
                    portrait.color =
                        if lock.is_some() { Color::BLACK.lighter(0.04) } else { Color::WHITE };
                    let spells = Vec::from_iter(
                        rules.heroes[hero]
                            .spells
                            .iter()
                            .take(3)
                            .map(|&spell| kit.icon(kit.content.look.spells[spell].icon, 44.0)),
                    );
                    let spells = (row(6.0), Children::spawn(SpawnIter(spells.into_iter())));
                    sides.spawn((
                        kit.panel(column(10.0), 12.0),
                        children![(portrait, Node { width: Val::Px(170.0), ..default() }), spells],
                    ));

                    sides.spawn(column(6.0)).with_children(|dials| {
                        dials.spawn(record_dial(&kit, &rules.heroes, (hero, heroes), |picks| {
                            &mut picks.hero
                        }));
                        let island = (
                            texts.get("pick-island"),
                            texts.get(if picks.is_daily { "island-daily" } else { "island-own" }),
                        );
                        dials.spawn(kit.dial(island, WIDTH, |world, _| {
                            world.resource_mut::<Picks>().is_daily ^= true
                        }));
                        if picks.is_daily {
                            dials.spawn(kit.note(texts.get("island-daily-about"), WIDTH));
                            return;
                        }
                        let seed =
                            texts.with("pick-seed", [("seed", setup.seed.to_string().into())]);
                        dials.spawn((
                            Node { margin: UiRect::bottom(Val::Px(26.0)), ..row(8.0) },
                            children![
                                kit.button_saying(seed, WIDTH - 158.0, open(Page::Seed)),
                                (
                                    kit.panel(
                                        Node {
                                            width: Val::Px(150.0),
                                            justify_content: JustifyContent::Center,
                                            ..row(6.0)
                                        },
                                        8.0
                                    ),
                                    OnPress::new(roll),
                                    children![
                                        kit.icon(theme.dice, 22.0),
                                        kit.say("seed-roll", Size::Body)
                                    ]
                                )
                            ],
                        ));
                        dials.spawn(record_dial(
                            &kit,
                            &rules.difficulties,
                            (difficulty, difficulties),
                            |picks| &mut picks.difficulty,
                        ));
                        dials.spawn(record_dial(&kit, &rules.modes, (mode, modes), |picks| {
                            &mut picks.mode
                        }));
                    });

                    let caption = text(
                        texts.with("seed", [("seed", setup.seed.to_string().into())]),
                        Size::Body,
                        theme.text,
                    );
                    sides.spawn((
                        column(4.0),
                        children![super::hud::map::framed(&kit, &preview.picture, 380.0), caption],
                    ));
                },
            );
            let warning = match lock {
                Some(feat) => texts
                    .with("hero-locked", [("goal", texts.describe(&rules.feats, feat).1.into())]),
                None if suspended.is_some() => texts.get("new-run-replaces"),
                None => String::new(),
            };
            screen.spawn(Node { height: Val::Px(30.0), ..row(8.0) }).with_children(|line| {
                if lock.is_some() {
                    line.spawn(kit.icon(theme.lock, 28.0));
                }
                line.spawn(text(warning, Size::Body, theme.accent));
            });
            screen.spawn(row(16.0)).with_children(|buttons| {
                if lock.is_none() {
                    buttons.spawn((kit.button("menu-start", start), First));
                }
                buttons.spawn(kit.back_to(Page::Closed));
            });
        },
    );
}

fn start(world: &mut World) {
    let picks = world.resource::<Picks>();
    let (setup, is_daily) = (picks.setup(&world.resource::<Content>().rules), picks.is_daily);
    scenes::play(world, setup, is_daily);
}
