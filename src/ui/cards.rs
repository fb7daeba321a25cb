//! The level-up screen: cards that say what they change.

use bevy::prelude::*;

use super::{
    build::build_strip,
    card_face::spawn_face,
    fingers::Footer,
    menu::{DefaultFocus, IgnoresEarlyPress, KeepsDarkBackground, OnPress, Shortcut},
    menu_state::{AddScreen, Change, MenuSet, MenuState, Screen},
    widgets::{Size, Widgets, column, row, text},
};
use crate::{
    controls::{Device, PendingChoice},
    scenes::{AppState, Play, Player, is_party},
    settings::Action,
    sim::{
        Choice, Seat,
        growth::{Build, Card},
        hero::{HeroRef, HeroRefItem},
    },
};

pub(super) const SHORTCUTS: [Action; 4] =
    [Action::FirstCard, Action::SecondCard, Action::ThirdCard, Action::FourthCard];

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ShownOffer>()
        .init_resource::<Announced>()
        .add_systems(OnEnter(AppState::Playing), forget_level)
        .add_systems(FixedPostUpdate, note_level)
        .add_screen(Screen::Cards, spawn_cards.run_if(not(is_party)))
        .add_systems(
            Update,
            watch_offer.run_if(in_state(Play::LevelUp).and(not(is_party))).in_set(MenuSet::Capture),
        );
}

/// When any of this changes, the cards are dealt anew.
#[derive(Default, PartialEq)]
pub(super) struct Deal {
    /// With their levels.
    cards: Vec<(Card, u32)>,
    rerolls: u32,
    banishes: u32,
}

impl Deal {
    pub(super) fn of(build: &Build) -> Self {
        Self {
            cards: build.offer.iter().map(|&card| (card, build.level_of(card))).collect(),
            rerolls: build.rerolls,
            banishes: build.banishes,
        }
    }
}

#[derive(Resource, Default)]
struct ShownOffer {
    deal: Deal,
    /// Whether the next card pressed is to be banished.
    is_banishing: bool,
}

/// The level that the last offer came at. Cards also come from chests and relics, and then the hero's
/// level is no news.
#[derive(Resource, Default)]
pub(super) struct Announced {
    level: u32,
    pub(super) is_news: bool,
}

impl Announced {
    pub(super) fn heading(&self, level: u32, ui: &Widgets) -> String {
        ui.texts()
            .with(if self.is_news { "hud-level" } else { "cards-prize" }, [("level", level.into())])
    }
}

fn forget_level(mut announced: ResMut<Announced>, heroes: Query<HeroRef>) {
    // A run that is resumed with cards on the table has not announced them.
    let levels = heroes.iter().map(|own| own.hero.level - u32::from(own.build.is_choosing()));
    announced.level = levels.min().unwrap_or_default();
}

fn note_level(mut announced: ResMut<Announced>, heroes: Query<HeroRef>) {
    match heroes.iter().find(|own| own.build.is_choosing()).map(|own| own.hero.level) {
        Some(level) => {
            *announced = Announced { level, is_news: announced.is_news || announced.level != level }
        }
        None => announced.is_news = false,
    }
}

fn watch_offer(mut shown: ResMut<ShownOffer>, mut menu_state: ResMut<MenuState>, player: Player) {
    let Some(HeroRefItem { build, .. }) = player.get() else { return };
    let deal = Deal::of(build);
    if shown.deal != deal {
        *shown = ShownOffer { deal, is_banishing: false };
        menu_state.ask(Change::Renew);
    }
}

fn spawn_cards(
    mut commands: Commands,
    shown: Res<ShownOffer>,
    announced: Res<Announced>,
    menu_state: Res<MenuState>,
    device: Res<Device>,
    player: Player,
    ui: Widgets,
) {
    let Some(own @ HeroRefItem { hero, build, .. }) = player.get() else { return };
    let is_banishing = shown.is_banishing;
    if !build.is_choosing() {
        return;
    }
    // New cards start small, and the focus swells them to their size.
    let dealt = Transform::from_scale(Vec3::splat(if menu_state.change == Change::Renew {
        0.4
    } else {
        1.0
    }));
    let are_charms = matches!(build.offer[0], Card::Charm(_));
    let heading = match (is_banishing, are_charms) {
        (true, _) => "cards-banish-heading",
        (_, true) => "cards-charm-heading",
        _ => "cards-heading",
    };
    let heading = ui.say(heading, Size::Large);
    let width = (1230.0 / build.offer.len() as f32 - 22.0).min(380.0);
    let level = text(announced.heading(hero.level, &ui), Size::Huge, ui.theme().accent);
    commands.spawn((ui.screen(0.85), children![level, heading])).with_children(|screen| {
        screen.spawn(Node { align_items: AlignItems::Stretch, ..row(22.0) }).with_children(
            |cards| {
                for ((index, &card), action) in build.offer.iter().enumerate().zip(SHORTCUTS) {
                    let choice =
                        if is_banishing { Choice::Banish(index) } else { Choice::Take(index) };
                    let layout =
                        Node { width: Val::Px(width), min_height: Val::Px(250.0), ..column(6.0) };
                    let mut face = cards.spawn((
                        ui.panel(layout, 12.0),
                        Shortcut(action),
                        dealt,
                        KeepsDarkBackground,
                        OnPress::new(answer(choice)),
                    ));
                    face.with_children(|face| spawn_face(face, &ui, card, own, width));
                    if let Some(key) = ui
                        .settings
                        .bindings
                        .of(action, device.is_gamepad)
                        .next()
                        .filter(|_| !device.is_touch)
                    {
                        let corner = Node {
                            position_type: PositionType::Absolute,
                            left: Val::Px(12.0),
                            top: Val::Px(7.0),
                            ..default()
                        };
                        face.with_child((
                            text(device.name(key, ui.texts()), Size::Body, ui.theme().dim_text),
                            corner,
                        ));
                    }
                    face.insert_if((DefaultFocus, IgnoresEarlyPress), || {
                        index == build.offer.len() / 2
                    });
                }
            },
        );
        screen.spawn((row(14.0), Footer)).with_children(|buttons| {
            let counted = |id, left: u32| ui.texts().with(id, [("left", left.into())]);
            if build.rerolls > 0 {
                buttons.spawn(ui.button_saying(
                    counted("cards-reroll", build.rerolls),
                    268.0,
                    answer(Choice::Reroll),
                ));
            }
            buttons.spawn(ui.button("cards-skip", answer(Choice::Skip)));
            if is_banishing {
                buttons.spawn(ui.button("cards-cancel", toggle_banishing));
            } else if build.banishes > 0 {
                buttons.spawn(ui.button_saying(
                    counted("cards-banish", build.banishes),
                    268.0,
                    toggle_banishing,
                ));
            }
        });
        screen.spawn(build_strip(&ui, build));
    });
}

fn answer(choice: Choice) -> impl Fn(&mut World) {
    move |world| world.resource_mut::<PendingChoice>().0[Seat::First] = Some(choice)
}

fn toggle_banishing(world: &mut World) {
    world.resource_mut::<ShownOffer>().is_banishing ^= true;
}
