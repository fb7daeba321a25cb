//! The level-up screen: cards that say what they change.

use bevy::{ecs::spawn::SpawnIter, prelude::*};

use super::{
    build::{build_strip, icon_of, name_of},
    menu::{DefaultFocus, IgnoresEarlyPress, KeepsDarkBackground, OnPress},
    menu_state::{AddScreen, Change, MenuSet, MenuState, Screen},
    widgets::{Size, Widgets, column, row, text},
};
use crate::{
    content::rules::Stat,
    controls::PendingChoice,
    scenes::{AppState, Play, Player},
    sim::{Choice, growth::Card, hero::HeroRefItem},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ShownOffer>()
        .init_resource::<Announced>()
        .add_systems(OnEnter(AppState::Playing), forget_level)
        .add_systems(FixedPostUpdate, note_level)
        .add_screen(Screen::Cards, spawn_cards)
        .add_systems(Update, watch_offer.run_if(in_state(Play::LevelUp)).in_set(MenuSet::Capture));
}

/// When any of this changes, the cards are dealt anew.
#[derive(Default, PartialEq)]
struct Deal {
    /// With their levels.
    cards: Vec<(Card, u32)>,
    rerolls: u32,
    banishes: u32,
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
struct Announced {
    level: u32,
    is_news: bool,
}

fn forget_level(mut announced: ResMut<Announced>, player: Player) {
    let Some(HeroRefItem { hero, build, .. }) = player.get() else { return };
    // A run that is resumed with cards on the table has not announced them.
    announced.level = hero.level - u32::from(build.is_choosing());
}

fn note_level(mut announced: ResMut<Announced>, player: Player) {
    let Some(HeroRefItem { hero, build, .. }) = player.get() else { return };
    if !build.is_choosing() {
        announced.is_news = false;
    } else if std::mem::replace(&mut announced.level, hero.level) != hero.level {
        announced.is_news = true;
    }
}

fn watch_offer(mut shown: ResMut<ShownOffer>, mut menu_state: ResMut<MenuState>, player: Player) {
    let Some(HeroRefItem { build, .. }) = player.get() else { return };
    let deal = Deal {
        cards: build.offer.iter().map(|&card| (card, build.level_of(card))).collect(),
        rerolls: build.rerolls,
        banishes: build.banishes,
    };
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
    let heading =
        ui.say(if is_banishing { "cards-banish-heading" } else { "cards-heading" }, Size::Large);
    let occasion = if announced.is_news { "hud-level" } else { "cards-prize" };
    let level = text(
        ui.texts().with(occasion, [("level", hero.level.into())]),
        Size::Huge,
        ui.theme().accent,
    );
    commands.spawn((ui.screen(0.85), children![level, heading])).with_children(|screen| {
        screen.spawn(Node { align_items: AlignItems::Stretch, ..row(22.0) }).with_children(
            |cards| {
                for (index, &card) in build.offer.iter().enumerate() {
                    let choice =
                        if is_banishing { Choice::Banish(index) } else { Choice::Take(index) };
                    let mut card = cards.spawn((
                        face(&ui, card, own),
                        dealt,
                        KeepsDarkBackground,
                        OnPress::new(answer(choice)),
                    ));
                    card.insert_if((DefaultFocus, IgnoresEarlyPress), || {
                        index == build.offer.len() / 2
                    });
                }
            },
        );
        screen.spawn(row(14.0)).with_children(|buttons| {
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
    move |world| world.insert_resource(PendingChoice(Some(choice)))
}

fn toggle_banishing(world: &mut World) {
    world.resource_mut::<ShownOffer>().is_banishing ^= true;
}

fn face(
    ui: &Widgets,
    card: Card,
    HeroRefItem { hero, health, build, .. }: HeroRefItem,
) -> impl Bundle {
    let theme = ui.theme();
    let texts = ui.texts();
    let rules = &ui.content.rules;
    let level = build.level_of(card);
    let kind = match card {
        Card::Spell(spell) if let Some(base) = rules.spells[spell].evolves_from => {
            texts.with("cards-evolves", [("spell", name_of(ui, Card::Spell(base)).0.into())])
        }
        Card::Spell(_) if level == 0 => texts.get("cards-new-spell"),
        Card::Passive(_) if level == 0 => texts.get("cards-new-passive"),
        Card::Feast => texts.with(
            "cards-heals",
            [("health", (health.max() * rules.growth.feast_heals).round().into())],
        ),
        _ => texts.with(
            "cards-level",
            [("level", (level + 1).into()), ("top", card.top_level(rules).into())],
        ),
    };

    let is_new_spell = matches!(card, Card::Spell(_)) && level == 0;
    let is_delayed = matches!(card, Card::Spell(spell) if rules.spells[spell].is_delayed());
    let is_telling = |&(stat, _, after): &(Stat, f32, f32)| match stat {
        _ if !is_new_spell => true,
        Stat::Speed => false,
        Stat::Count => after > 1.0,
        Stat::Duration => !is_delayed,
        _ => true,
    };
    let mut changes: Vec<_> =
        card.changes(hero, build, rules).into_iter().filter(is_telling).collect();
    changes.sort_by_key(|change| matches!(change.0, Stat::Heat | Stat::Knockback));
    let lines = changes.into_iter().map(|(stat, before, after)| {
        let is_first = is_new_spell || (before == 0.0 && matches!(card, Card::Passive(_)));
        let [before, after] = [before, after].map(|value| {
            figure(stat, value, matches!(card, Card::Passive(_)) || stat == Stat::Burn)
        });
        let value = if is_first {
            after
        } else {
            texts.with("cards-change", [("before", before.into()), ("after", after.into())])
        };
        let layout = Node {
            width: Val::Percent(100.0),
            justify_content: JustifyContent::SpaceBetween,
            ..row(8.0)
        };
        (
            layout,
            children![
                ui.say(&format!("stat-{stat:?}").to_lowercase(), Size::Small),
                text(value, Size::Small, theme.accent)
            ],
        )
    });
    let lines = (
        Node { width: Val::Percent(100.0), ..column(1.0) },
        Children::spawn(SpawnIter(Vec::from_iter(lines).into_iter())),
    );

    let (name, about) = name_of(ui, card);
    let about = (
        text(about, Size::Small, theme.text),
        TextLayout::new_with_justify(JustifyText::Center),
        Node { min_height: Val::Px(58.0), ..default() },
    );
    let top = (
        Spawn(text(kind, Size::Small, theme.accent)),
        Spawn(ui.icon(icon_of(ui, card), 80.0)),
        Spawn((
            text(name, Size::Large, theme.text),
            TextLayout::new_with_justify(JustifyText::Center),
        )),
        Spawn(about),
    );
    (
        ui.panel(Node { width: Val::Px(288.0), min_height: Val::Px(350.0), ..column(5.0) }, 14.0),
        Children::spawn((top, Spawn(lines))),
    )
}

/// A stat's value, or a boost to it, with no more digits than it needs.
fn figure(stat: Stat, value: f32, is_boost: bool) -> String {
    let rounded =
        |value: f32| if value >= 10.0 { value.round() } else { (value * 100.0).round() / 100.0 };
    match (is_boost, stat.is_flat()) {
        (false, _) => rounded(value).to_string(),
        (true, true) => format!("{:+}", rounded(value)),
        (true, false) => format!("{:+}%", (value * 100.0).round()),
    }
}
