//! The title screen, over an island that a bot is playing.

use bevy::prelude::*;

use super::{
    menu::First,
    widgets::{Kit, Size, column, rewrite, text},
};
use crate::{
    content::{
        Content, Id, Record, Table, Texts,
        rules::{Difficulty, HeroKind, Mode},
    },
    scenes::{self, Scene, StartFailure},
    sim::Setup,
    view::camera::Rig,
};

/// The bot plays to the right of the menu.
const HERO_OFFSET: Vec2 = Vec2::new(0.45, -0.1);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Picks>()
        .add_systems(
            OnEnter(Scene::Title),
            (spawn_title, |mut rig: ResMut<Rig>| rig.offset = HERO_OFFSET),
        )
        .add_systems(OnExit(Scene::Title), |mut rig: ResMut<Rig>| rig.offset = Vec2::ZERO)
        .add_systems(Update, show_picks.run_if(in_state(Scene::Title)));
}

/// What the next run is played with. It lasts until the game is closed.
#[derive(Resource)]
struct Picks {
    hero: Id<HeroKind>,
    difficulty: Id<Difficulty>,
    mode: Id<Mode>,
    /// Which of them the title describes.
    latest: Pick,
}

impl FromWorld for Picks {
    fn from_world(world: &mut World) -> Self {
        let defaults = &world.resource::<Content>().rules.defaults;
        Self {
            hero: defaults.hero,
            difficulty: defaults.difficulty,
            mode: defaults.mode,
            latest: Pick::Hero,
        }
    }
}

#[derive(Component, Clone, Copy)]
enum Pick {
    Hero,
    Difficulty,
    Mode,
}

#[derive(Component)]
struct About;

#[derive(Component)]
struct Portrait;

fn spawn_title(mut commands: Commands, kit: Kit, failure: Option<Res<StartFailure>>) {
    let theme = kit.theme();
    let picker =
        |pick: Pick| (kit.button_saying(String::new(), move |world| pick_next(world, pick)), pick);
    let about = (
        About,
        text(String::new(), Size::Small, theme.text),
        Node { width: Val::Px(340.0), ..default() },
    );
    let portrait = (
        Portrait,
        ImageNode::default(),
        Node { width: Val::Px(56.0), height: Val::Px(64.0), ..default() },
    );
    let side = Node {
        width: Val::Px(600.0),
        height: Val::Percent(100.0),
        justify_content: JustifyContent::Center,
        ..column(7.0)
    };
    let mut title = commands.spawn((
        StateScoped(Scene::Title),
        side,
        BackgroundColor(Color::from(theme.panel).with_alpha(0.72)),
        children![
            kit.icon(theme.logo, 520.0),
            (
                kit.say("title-motto", Size::Body),
                Node { margin: UiRect::bottom(Val::Px(12.0)), ..default() }
            ),
            (kit.button("menu-play", play), First),
            picker(Pick::Hero),
            picker(Pick::Difficulty),
            picker(Pick::Mode),
            kit.button("menu-quit", quit),
            (
                kit.panel(
                    Node { margin: UiRect::top(Val::Px(8.0)), ..super::widgets::row(14.0) },
                    8.0
                ),
                children![portrait, about]
            ),
        ],
    ));
    if let Some(failure) = failure {
        let layout = Node {
            position_type: PositionType::Absolute,
            left: Val::Px(630.0),
            bottom: Val::Px(20.0),
            width: Val::Px(600.0),
            ..default()
        };
        title.with_child((
            kit.panel(layout, 10.0),
            children![text(failure.0.clone(), Size::Small, theme.accent)],
        ));
    }
}

fn pick_next(world: &mut World, pick: Pick) {
    let rules = world.resource::<Content>().rules.clone();
    let mut picks = world.resource_mut::<Picks>();
    picks.latest = pick;
    match pick {
        Pick::Hero => picks.hero = rules.heroes.after(picks.hero),
        Pick::Difficulty => picks.difficulty = rules.difficulties.after(picks.difficulty),
        Pick::Mode => picks.mode = rules.modes.after(picks.mode),
    }
}

fn show_picks(
    pickers: Query<(&Pick, &Children)>,
    mut labels: Query<&mut Text, Without<About>>,
    (mut about, mut portrait): (
        Single<&mut Text, With<About>>,
        Single<&mut ImageNode, With<Portrait>>,
    ),
    picks: Res<Picks>,
    kit: Kit,
) {
    fn labelled<T: Record>(texts: &Texts, table: &Table<T>, id: Id<T>) -> (String, String) {
        let (name, about) = texts.describe(table, id);
        (texts.with(&format!("pick-{}", T::TABLE), [("name", name.into())]), about)
    }
    let (texts, rules) = (kit.texts(), &kit.content.rules);
    let words = |pick| match pick {
        Pick::Hero => labelled(texts, &rules.heroes, picks.hero),
        Pick::Difficulty => labelled(texts, &rules.difficulties, picks.difficulty),
        Pick::Mode => labelled(texts, &rules.modes, picks.mode),
    };
    for (&pick, children) in &pickers {
        if let Ok(mut label) = labels.get_mut(children[0]) {
            rewrite(&mut label, words(pick).0);
        }
    }
    rewrite(&mut about, words(picks.latest).1);
    let icon = kit.content.look.heroes[picks.hero].portrait.unwrap_or(kit.theme().flame);
    portrait.reborrow().map_unchanged(|node| &mut node.image).set_if_neq(kit.image(icon).image);
}

fn play(world: &mut World) {
    let (rules, picks) = (&world.resource::<Content>().rules, world.resource::<Picks>());
    let setup = Setup {
        hero: Some(rules.heroes.name(picks.hero).to_owned()),
        difficulty: Some(rules.difficulties.name(picks.difficulty).to_owned()),
        mode: Some(rules.modes.name(picks.mode).to_owned()),
        ..Setup::new(&scenes::random_seed())
    };
    scenes::play(world, setup);
}

pub(super) fn quit(world: &mut World) {
    world.send_event(AppExit::Success);
}
