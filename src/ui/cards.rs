//! The level-up screen: cards that say what they change.

use bevy::{ecs::spawn::SpawnIter, prelude::*};

use super::{
    build::{build_strip, icon_of, name_of},
    menu::{First, OnPress, Sudden},
    widgets::{Kit, Size, column, row, text},
};
use crate::{
    content::rules::Stat,
    controls::Answer,
    scenes::Play,
    sim::{
        Choice,
        growth::{Build, Card},
        hero::Hero,
    },
};

/// The stats that a new spell's card has room for.
const MOST_LINES: usize = 6;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, lay_table.run_if(in_state(Play::LevelUp)));
}

/// What the screen was made from. When that changes, it is made again.
#[derive(Component, PartialEq)]
struct Table {
    offer: Vec<(Card, u32)>,
    rerolls: u32,
    banishes: u32,
    is_banishing: bool,
}

/// On the table while the next card pressed is to be banished.
#[derive(Component)]
struct Banishing;

fn lay_table(
    mut commands: Commands,
    old: Query<(Entity, &Table, Has<Banishing>)>,
    hero: Single<(&Hero, &Build)>,
    kit: Kit,
) {
    let (hero, build) = *hero;
    let old = old.iter().next();
    let offer: Vec<_> = build.offer.iter().map(|&card| (card, build.level_of(card))).collect();
    let is_banishing = old.is_some_and(|(_, table, is_marked)| is_marked && table.offer == offer);

    let table = Table { offer, rerolls: build.rerolls, banishes: build.banishes, is_banishing };
    if !build.is_choosing() || old.is_some_and(|old| *old.1 == table) {
        return;
    }
    old.into_iter().for_each(|old| commands.entity(old.0).despawn());

    let heading =
        kit.say(if is_banishing { "cards-banish-heading" } else { "cards-heading" }, Size::Large);
    let mut screen =
        commands.spawn((StateScoped(Play::LevelUp), table, kit.screen(0.85), children![heading]));
    screen.insert_if(Banishing, || is_banishing).with_children(|screen| {
        screen.spawn(Node { align_items: AlignItems::Stretch, ..row(22.0) }).with_children(
            |cards| {
                for (index, &card) in build.offer.iter().enumerate() {
                    let choice =
                        if is_banishing { Choice::Banish(index) } else { Choice::Take(index) };
                    let mut card =
                        cards.spawn((face(&kit, card, hero, build), OnPress::new(answer(choice))));
                    card.insert_if((First, Sudden), || index == build.offer.len() / 2);
                }
            },
        );
        screen.spawn(row(14.0)).with_children(|buttons| {
            let counted = |id, left: u32| kit.texts().with(id, [("left", left.into())]);
            if build.rerolls > 0 {
                buttons.spawn(
                    kit.button_saying(
                        counted("cards-reroll", build.rerolls),
                        answer(Choice::Reroll),
                    ),
                );
            }
            buttons.spawn(kit.button("cards-skip", answer(Choice::Skip)));
            if is_banishing {
                buttons.spawn(kit.button("cards-cancel", toggle_banishing));
            } else if build.banishes > 0 {
                buttons.spawn(
                    kit.button_saying(counted("cards-banish", build.banishes), toggle_banishing),
                );
            }
        });
        screen.spawn(build_strip(&kit, build));
    });
}

fn answer(choice: Choice) -> impl Fn(&mut World) {
    move |world| world.insert_resource(Answer(Some(choice)))
}

fn toggle_banishing(world: &mut World) {
    let Ok((table, is_marked)) =
        world.query_filtered::<(Entity, Has<Banishing>), With<Table>>().single(world)
    else {
        return;
    };
    let mut table = world.entity_mut(table);
    _ = if is_marked { table.remove::<Banishing>() } else { table.insert(Banishing) };
}

fn face(kit: &Kit, card: Card, hero: &Hero, build: &Build) -> impl Bundle {
    let (theme, texts, rules) = (kit.theme(), kit.texts(), &kit.content.rules);
    let level = build.level_of(card);
    let kind = match card {
        Card::Spell(spell) if let Some(base) = rules.spells[spell].evolves_from => {
            texts.with("cards-evolves", [("spell", name_of(kit, Card::Spell(base)).0.into())])
        }
        Card::Spell(_) if level == 0 => texts.get("cards-new-spell"),
        Card::Passive(_) if level == 0 => texts.get("cards-new-passive"),
        Card::Feast => texts.with(
            "cards-heals",
            [("health", (hero.max_health * rules.growth.feast_heals).round().into())],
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
    let changes = changes.into_iter().take(MOST_LINES);
    let lines = changes.map(|(stat, before, after)| {
        let [before, after] = [before, after].map(|value| {
            figure(stat, value, matches!(card, Card::Passive(_)) || stat == Stat::Burn)
        });
        let value = if is_new_spell {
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
                kit.say(&format!("stat-{stat:?}").to_lowercase(), Size::Small),
                text(value, Size::Small, theme.accent)
            ],
        )
    });
    let lines: Vec<_> = lines.collect();

    let (name, about) = name_of(kit, card);
    let about = (
        text(about, Size::Small, theme.text),
        TextLayout::new_with_justify(JustifyText::Center),
        Node { min_height: Val::Px(62.0), ..default() },
    );
    let top = (
        Spawn(text(kind, Size::Small, theme.accent)),
        Spawn(kit.icon(icon_of(kit, card), 92.0)),
        Spawn(text(name, Size::Large, theme.text)),
        Spawn(about),
    );
    (
        kit.panel(Node { width: Val::Px(268.0), min_height: Val::Px(350.0), ..column(5.0) }, 14.0),
        Children::spawn((top, SpawnIter(lines.into_iter()))),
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
