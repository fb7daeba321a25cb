//! The screen on which a run is chosen.

mod holdings;
mod preview;
mod seed;

use bevy::{ecs::spawn::SpawnIter, prelude::*};

use self::preview::Preview;
use super::{
    buttons::open,
    hud::map::framed,
    menu::{DefaultFocus, OnPress, Turn},
    menu_state::{AddScreen, Screen},
    widgets::{Size, Widgets, column, row, short_seed, text},
};
use crate::{
    content::{
        Content, Id, Record, Rules, Table,
        rule_text::RuleText,
        rules::{HeroKind, Owner, Stat},
    },
    island::Seed,
    scenes::{self, AppState, Page},
    sim::Setup,
    storage::{records::Records, saved_run::SavedRun},
};

const WIDTH: f32 = 470.0;
const PREVIEW: f32 = 340.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Picks>()
        .add_plugins((preview::plugin, seed::plugin))
        .add_systems(OnEnter(AppState::Title), roll)
        .add_screen(Screen::Page(Page::NewRun), spawn_new_run);
}

/// By name, since turning a mod on or off changes what an id means.
#[derive(Resource, Default)]
struct Picks {
    hero: String,
    climate: String,
    difficulty: String,
    mode: String,
    seed: String,
    is_daily: bool,
}

impl Picks {
    fn hero(&self, rules: &Rules) -> Id<HeroKind> {
        rules.heroes.find(&self.hero).unwrap_or(rules.defaults.hero)
    }

    /// A name that the packs do not have gives way to their default.
    fn setup(&self, rules: &Rules) -> Setup {
        fn known<T: Record>(table: &Table<T>, name: &str) -> Option<String> {
            table.find(name).ok().map(|_| name.to_owned())
        }
        let hero = known(&rules.heroes, &self.hero);
        if self.is_daily {
            return Setup { hero, ..scenes::daily_setup(jiff::Timestamp::now(), rules) };
        }
        Setup {
            hero,
            difficulty: known(&rules.difficulties, &self.difficulty),
            mode: known(&rules.modes, &self.mode),
            climate: known(&rules.climates, &self.climate),
            ..Setup::new(&self.seed)
        }
    }
}

fn roll(world: &mut World) {
    world.resource_mut::<Picks>().seed = scenes::random_seed();
}

/// A dial through all records of one kind, and a line about the chosen one.
fn record_dial<T: Record>(
    ui: &Widgets,
    table: &Table<T>,
    chosen: Id<T>,
    order: Vec<Id<T>>,
    pick: fn(&mut Picks) -> &mut String,
) -> impl Bundle + use<T> {
    let (name, about) = ui.texts().describe(table, chosen);
    let names = Vec::from_iter(order.iter().map(|&id| table.name(id).to_owned()));
    let current = table.name(chosen).to_owned();
    let dial = ui.dial(
        ui.texts().get(&format!("pick-{}", T::TABLE)),
        name,
        WIDTH,
        move |world, turn: Turn| {
            *pick(&mut world.resource_mut::<Picks>()) = turn.among(names.clone(), current.clone());
        },
    );
    (Node { min_height: Val::Px(82.0), ..column(3.0) }, children![dial, ui.note(about, WIDTH)])
}

fn spawn_new_run(
    mut commands: Commands,
    ui: Widgets,
    picks: Res<Picks>,
    records: Res<Records>,
    preview: Res<Preview>,
    suspended: Option<Res<SavedRun>>,
) {
    let theme = ui.theme();
    let texts = ui.texts();
    let rules = &ui.content.rules;
    let hero = picks.hero(rules);
    let lock = records.lock_on(hero, rules).filter(|_| !picks.is_daily);
    let seed =
        texts.with("seed", [("seed", short_seed(&picks.setup(rules).seed.to_string()).into())]);
    let island = children![
        framed(&ui, &preview.picture, PREVIEW),
        text(seed, Size::Body, theme.text),
        holdings::of(&ui, &picks.setup(rules), PREVIEW)
    ];
    let warning = match lock {
        Some(feat) => {
            texts.with("hero-locked", [("goal", texts.describe(&rules.feats, feat).1.into())])
        }
        None if suspended.is_some() => texts.get("new-run-replaces"),
        None => String::new(),
    };

    let mut screen = commands.spawn((ui.screen(0.93), children![ui.say("new-run", Size::Large)]));
    screen.with_children(|screen| {
        screen
            .spawn(Node { align_items: AlignItems::Start, height: Val::Px(540.0), ..row(24.0) })
            .with_children(|sides| {
                sides.spawn(Node { width: Val::Px(250.0), ..column(10.0) }).with_children(|side| {
                    side.spawn(portrait(&ui, hero, lock.is_some()));
                    side.spawn(own_rules(&ui, hero));
                });
                sides.spawn(column(6.0)).with_children(|dials| spawn_dials(dials, &ui, &picks));
                sides.spawn((column(4.0), island));
            });
        screen.spawn(Node { height: Val::Px(30.0), ..row(8.0) }).with_children(|line| {
            if lock.is_some() {
                line.spawn(ui.icon(theme.lock, 28.0));
            }
            line.spawn(text(warning, Size::Body, theme.accent));
        });
        screen.spawn(row(16.0)).with_children(|buttons| {
            if lock.is_none() {
                buttons.spawn((ui.button("menu-start", start), DefaultFocus));
            }
            buttons.spawn(ui.back_to(Page::Closed));
        });
    });
}

/// What is true of this hero alone.
fn own_rules(ui: &Widgets, hero: Id<HeroKind>) -> impl Bundle + use<> {
    let theme = ui.theme();
    let factor = ui.content.rules.heroes[hero].boosts.factor(Stat::Damage);
    let lines = RuleText::new(&ui.content, factor).of(Owner::Hero(hero)).into_iter().take(5);
    let lines = lines.map(|line| {
        text(line.words, Size::Small, if line.is_price { theme.price } else { theme.synergy })
    });
    (
        Node { align_items: AlignItems::Start, ..column(5.0) },
        Children::spawn(SpawnIter(Vec::from_iter(lines).into_iter())),
    )
}

/// With the first spells. A locked hero is a shadow.
fn portrait(ui: &Widgets, hero: Id<HeroKind>, is_locked: bool) -> impl Bundle + use<> {
    let look = &ui.content.look;
    let rules = &ui.content.rules;
    let mut picture = ui.image(look.heroes[hero].portrait.unwrap_or(look.theme.flame));
    picture.color = if is_locked { Color::BLACK.lighter(0.04) } else { Color::WHITE };
    let spells = rules.heroes[hero].spells.iter().take(3);
    let icons = Vec::from_iter(spells.map(|&spell| ui.icon(look.spells[spell].icon, 44.0)));
    (
        ui.panel(column(10.0), 12.0),
        children![
            (picture, Node { width: Val::Px(170.0), ..default() }),
            (row(6.0), Children::spawn(SpawnIter(icons.into_iter())))
        ],
    )
}

fn spawn_dials(dials: &mut ChildSpawnerCommands, ui: &Widgets, picks: &Picks) {
    let texts = ui.texts();
    let rules = &ui.content.rules;
    let mut heroes = Vec::from_iter(rules.heroes.ids());
    heroes.sort_by_key(|&id| id != rules.defaults.hero);
    dials.spawn(record_dial(ui, &rules.heroes, picks.hero(rules), heroes, |it| &mut it.hero));

    let island = texts.get(if picks.is_daily { "island-daily" } else { "island-own" });
    let toggle = |world: &mut World, _| world.resource_mut::<Picks>().is_daily ^= true;
    dials.spawn(ui.dial(texts.get("pick-island"), island, WIDTH, toggle));
    if picks.is_daily {
        dials.spawn(ui.note(texts.get("island-daily-about"), WIDTH));
        return;
    }
    dials.spawn(seed_buttons(ui, &picks.setup(rules).seed));

    let chosen = rules.climates.find(&picks.climate).unwrap_or(rules.default_climate);
    dials.spawn(record_dial(ui, &rules.climates, chosen, rules.climates_in_order(), |it| {
        &mut it.climate
    }));

    let table = &rules.difficulties;
    let mut order = Vec::from_iter(rules.difficulties.ids());
    order.sort_by(|&a, &b| table[a].damage.total_cmp(&table[b].damage));
    let chosen = table.find(&picks.difficulty).unwrap_or(rules.defaults.difficulty);
    dials.spawn(record_dial(ui, table, chosen, order, |it| &mut it.difficulty));

    let table = &rules.modes;
    let mut order = Vec::from_iter(rules.modes.ids());
    order.sort_by_key(|&id| id != rules.defaults.mode);
    let chosen = table.find(&picks.mode).unwrap_or(rules.defaults.mode);
    dials.spawn(record_dial(ui, table, chosen, order, |it| &mut it.mode));
}

/// One to type a seed, and one to roll another.
fn seed_buttons(ui: &Widgets, seed: &Seed) -> impl Bundle + use<> {
    let words = ui.texts().with("pick-seed", [("seed", short_seed(&seed.to_string()).into())]);
    let layout =
        Node { width: Val::Px(150.0), justify_content: JustifyContent::Center, ..row(6.0) };
    let label = children![ui.icon(ui.theme().dice, 22.0), ui.say("seed-roll", Size::Body)];
    (
        Node { margin: UiRect::bottom(Val::Px(26.0)), ..row(8.0) },
        children![
            ui.button_saying(words, WIDTH - 158.0, open(Page::Seed)),
            (ui.panel(layout, 8.0), OnPress::new(roll), label)
        ],
    )
}

fn start(world: &mut World) {
    let picks = world.resource::<Picks>();
    let setup = picks.setup(&world.resource::<Content>().rules);
    let is_daily = picks.is_daily;
    scenes::play(world, setup, is_daily);
}
