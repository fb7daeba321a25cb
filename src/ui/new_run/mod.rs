//! The screen on which a run is chosen.

mod holdings;
mod joining;
mod party;
mod picks;
mod preview;
mod seed;

use bevy::{ecs::spawn::SpawnIter, prelude::*};

use self::{
    picks::{Lock, Picks, paste_code},
    preview::Preview,
};
use super::{
    buttons::open,
    fingers::Footer,
    hud::map::framed,
    menu::{DefaultFocus, OnPress, Turn},
    menu_state::{AddScreen, Screen},
    prompts::Prompts,
    sharing::copy_code,
    widgets::{Size, Widgets, centred, column, each, row, shade, short_seed, text},
};
use crate::{
    content::{
        Content, Id, Record, Table,
        rule_text::RuleText,
        rules::{HeroKind, Owner, Reward, Stat},
    },
    controls::Device,
    island::Seed,
    scenes::{self, AppState, DailyRecord, Page, Roster, share_code::code_of},
    settings::{Action, Settings},
    sim::{Run, Setup},
    storage::{career::Career, records::Records, saved_run::SavedRun},
};

const WIDTH: f32 = 470.0;
const PREVIEW: f32 = 340.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Picks>()
        .add_plugins((joining::plugin, party::plugin, preview::plugin, seed::plugin))
        .add_systems(OnEnter(AppState::Title), roll)
        .add_screen(Screen::Page(Page::NewRun), spawn_new_run);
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
    (Node { min_height: Val::Px(76.0), ..column(1.0) }, children![dial, ui.note(about, WIDTH)])
}

fn spawn_new_run(
    mut commands: Commands,
    ui: Widgets,
    picks: Res<Picks>,
    records: Res<Records>,
    preview: Res<Preview>,
    suspended: Option<Res<SavedRun>>,
    (roster, device): (Res<Roster>, Res<Device>),
) {
    let theme = ui.theme();
    let texts = ui.texts();
    let rules = &ui.content.rules;
    let hero = picks.hero(rules);
    let career = ui.career(&records);
    let lock = picks.lock(&career, rules);
    let is_shadow = lock.is_some() && !career.is_open(Reward::Hero(hero));
    let seed =
        texts.with("seed", [("seed", short_seed(&picks.setup(rules).seed.to_string()).into())]);
    let island = children![
        framed(&ui, &preview.picture, PREVIEW),
        text(seed, Size::Body, theme.text),
        holdings::of(&ui, &picks.setup(rules), PREVIEW)
    ];
    let warning = warning(&ui, lock, suspended.is_some());
    let mut screen = commands.spawn((ui.screen(0.93), children![ui.say("new-run", Size::Large)]));
    screen.with_children(|screen| {
        screen
            .spawn(Node { align_items: AlignItems::Start, height: Val::Px(552.0), ..row(24.0) })
            .with_children(|sides| {
                sides.spawn(Node { width: Val::Px(250.0), ..column(10.0) }).with_children(|side| {
                    if roster.is_party() {
                        side.spawn(party::summary(&picks, &roster, &career, &device, &ui));
                    } else {
                        side.spawn(portrait(&ui, hero, is_shadow));
                        side.spawn(own_rules(&ui, hero));
                    }
                });
                sides
                    .spawn(column(4.0))
                    .with_children(|dials| spawn_dials(dials, &ui, &picks, &records, &career));
                sides.spawn((column(4.0), island));
            });
        screen
            .spawn(Node { height: Val::Px(30.0), ..row(8.0) })
            .insert_if(Footer, || !warning.is_empty())
            .with_children(|line| {
                if lock.is_some() {
                    line.spawn(ui.icon(theme.lock, 28.0));
                }
                if warning.is_empty() && device.is_gamepad {
                    let button = Prompts::in_use(&ui, &device).button(Action::Confirm);
                    line.spawn(text(
                        texts.with("party-invitation", [("button", button.into())]),
                        Size::Small,
                        theme.dim_text,
                    ));
                }
                line.spawn(text(warning, Size::Body, theme.accent));
            });
        screen.spawn((row(16.0), Footer)).with_children(|buttons| {
            if lock.is_none() {
                buttons.spawn((ui.button("menu-start", start), DefaultFocus));
            }
            buttons.spawn(ui.back_to(Page::Closed));
            buttons.spawn(ui.small_button(texts.get("menu-together"), joining::open_party));
            buttons.spawn(ui.small_button(texts.get("menu-copy-code"), copy_picks));
            buttons.spawn(ui.small_button(texts.get("menu-paste-code"), paste_code));
        });
    });
}

/// Why the run cannot start, or what starting it would cost.
fn warning(ui: &Widgets, lock: Option<Lock>, is_suspended: bool) -> String {
    let texts = ui.texts();
    match lock {
        Some(Lock::Win { depth }) => texts.with("new-run-too-deep", [("depth", depth.into())]),
        Some(Lock::Feat(feat)) => texts.with(
            "hero-locked",
            [("goal", texts.describe(&ui.content.rules.feats, feat).1.into())],
        ),
        None if is_suspended => texts.get("new-run-replaces"),
        None => String::new(),
    }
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
    let picture = shade(ui.picture_of(Owner::Hero(hero)), is_locked);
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

fn spawn_dials(
    dials: &mut ChildSpawnerCommands,
    ui: &Widgets,
    picks: &Picks,
    records: &Records,
    career: &Career,
) {
    let texts = ui.texts();
    let rules = &ui.content.rules;
    let mut heroes = Vec::from_iter(rules.heroes.ids());
    heroes.sort_by_key(|&id| (id != rules.defaults.hero, !career.is_open(Reward::Hero(id))));
    dials.spawn(record_dial(ui, &rules.heroes, picks.hero(rules), heroes, |it| &mut it.hero));

    let island = texts.get(if picks.is_daily { "island-daily" } else { "island-own" });
    let toggle = |world: &mut World, _| world.resource_mut::<Picks>().is_daily ^= true;
    dials.spawn(ui.dial(texts.get("pick-island"), island, WIDTH, toggle));
    if picks.is_daily {
        dials.spawn(ui.note(texts.get("island-daily-about"), WIDTH));
        let of_day =
            Run::new(&picks.setup(rules), rules).into_iter().flat_map(|run| run.depth_rules);
        let of_day = Vec::from_iter(of_day.map(|id| ui.depth_rule(id, WIDTH - 32.0)));
        if !of_day.is_empty() {
            dials.spawn(ui.say("daily-rules", Size::Body));
            dials.spawn((ui.panel(column(10.0), 10.0), each(of_day)));
        }
        let record = ui.daily_words(&DailyRecord::of(records, jiff::Timestamp::now(), rules));
        dials.spawn((
            centred(record, Size::Small, ui.theme().synergy),
            Node { max_width: Val::Px(WIDTH), ..default() },
        ));
        return;
    }
    dials.spawn(seed_buttons(ui, &picks.setup(rules).seed));

    let chosen = picks.climate(rules);
    dials.spawn(record_dial(ui, &rules.climates, chosen, rules.climates_in_order(), |it| {
        &mut it.climate
    }));
    if rules.deepest() > 0 {
        dials.spawn(depth_dial(ui, picks.setup(rules).depth));
    }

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

/// Any depth can be looked at. Under it is the rule that it adds, and an icon for each that it keeps.
fn depth_dial(ui: &Widgets, depth: u32) -> impl Bundle + use<> {
    /// As many as there is room for.
    const MOST_ICONS: usize = 18;
    let rules = &ui.content.rules;
    let deepest = rules.deepest();
    let holding = rules.down_to(depth);
    let about = holding.last().map_or_else(
        || ui.texts().get("new-run-no-depth"),
        |&id| {
            let (name, about) = ui.texts().describe(&rules.depths, id);
            format!("{name}: {about}")
        },
    );
    let on_turn = move |world: &mut World, turn: Turn| {
        world.resource_mut::<Picks>().depth = turn.among(0..=deepest, depth);
    };
    let icons =
        holding.iter().take(MOST_ICONS).map(|&id| ui.icon(ui.content.look.depths[id].icon, 24.0));
    (
        Node { min_height: Val::Px(100.0), ..column(1.0) },
        children![
            ui.dial(ui.texts().get("pick-depth"), depth.to_string(), WIDTH, on_turn),
            (row(2.0), each(icons.collect())),
            ui.note(about, WIDTH)
        ],
    )
}

/// One to type a seed, and one to roll another.
fn seed_buttons(ui: &Widgets, seed: &Seed) -> impl Bundle + use<> {
    let words = ui.texts().with("pick-seed", [("seed", short_seed(&seed.to_string()).into())]);
    let layout =
        Node { width: Val::Px(150.0), justify_content: JustifyContent::Center, ..row(6.0) };
    let label = children![ui.icon(ui.theme().dice, 22.0), ui.say("seed-roll", Size::Body)];
    (
        Node { margin: UiRect::bottom(Val::Px(8.0)), ..row(8.0) },
        children![
            ui.button_saying(words, WIDTH - 158.0, open(Page::Seed)),
            (ui.panel(layout, 8.0), OnPress::new(roll), label)
        ],
    )
}

fn copy_picks(world: &mut World) {
    let rules = world.resource::<Content>().rules.clone();
    if let Ok(run) = Run::new(&world.resource::<Picks>().setup(&rules), &rules) {
        copy_code(world, &code_of(&run, &rules));
    }
}

fn start(world: &mut World) {
    let picks = world.resource::<Picks>();
    let rules = &world.resource::<Content>().rules;
    let career =
        Career::of(world.resource(), rules).unlocking_all(world.resource::<Settings>().unlock_all);
    let partners = world.resource::<Roster>().seats().skip(1);
    let partners =
        partners.map(|(seat, _)| rules.heroes.name(picks.hero_of(seat, &career, rules)).to_owned());
    let setup = Setup { partners: partners.collect(), ..picks.setup(rules) };
    let is_daily = picks.is_daily;
    scenes::play(world, setup, is_daily);
}
