//! The pieces that every screen is made of, in the theme's colours.

use bevy::{
    ecs::{spawn::SpawnIter, system::SystemParam},
    prelude::*,
};

use super::menu_state::Menu;
use crate::{
    content::{
        Content, Id, Texts,
        look::{Colour, Icon, Theme},
        rules::{Climate, Owner, Terrain},
    },
    scenes::Host,
    settings::Settings,
    storage::{career::Career, records::Records},
    units::Ticks,
    view::pictures::Icons,
};

/// The few sizes of text.
#[derive(Clone, Copy)]
pub(super) enum Size {
    Small = 14,
    Body = 18,
    Large = 26,
    Huge = 48,
}

#[derive(SystemParam)]
pub(super) struct Widgets<'w> {
    pub(super) content: Res<'w, Content>,
    pub(super) settings: Res<'w, Settings>,
    pub(super) pictures: Res<'w, Icons>,
    pub(super) host: Res<'w, Host>,
}

impl Widgets<'_> {
    pub(super) fn theme(&self) -> &Theme {
        &self.content.look.theme
    }

    pub(super) fn texts(&self) -> &Texts {
        &self.content.texts
    }

    /// The id of a message as this climate words it.
    pub(super) fn in_climate(&self, climate: Id<Climate>, message: &str) -> String {
        self.texts().in_climate(self.content.rules.climates.name(climate), message)
    }

    /// The message with this id, in the plain colour.
    pub(super) fn say(&self, id: &str, size: Size) -> impl Bundle + use<> {
        text(self.texts().get(id), size, self.theme().text)
    }

    pub(super) fn icon(&self, icon: Id<Icon>, width: f32) -> impl Bundle + use<> {
        (self.image(icon), Node { width: Val::Px(width), flex_shrink: 0.0, ..default() })
    }

    pub(super) fn image(&self, icon: Id<Icon>) -> ImageNode {
        ImageNode::new(self.pictures.icons[icon].clone())
    }

    /// A figure or a site that has no icon is shown as the world shows it.
    pub(super) fn picture_of(&self, owner: Owner) -> ImageNode {
        let look = &self.content.look;
        let sprite = match owner {
            Owner::Hero(id) if look.heroes[id].portrait.is_none() => look.heroes[id].walk,
            Owner::Enemy(id) if look.enemies[id].portrait.is_none() => look.enemies[id].walk,
            Owner::Site(id) => look.sites[id].sprite,
            _ => return self.image(look.icon_of(owner)),
        };
        ImageNode::new(self.pictures.portrait(sprite))
    }

    /// The texture of a water is only its bed, so that takes the colour that the map gives it.
    pub(super) fn picture_of_ground(&self, id: Id<Terrain>) -> ImageNode {
        let is_water = self.content.rules.terrains[id].is_water();
        let tint = if is_water {
            self.content.look.terrains[id].map_colour.mix(Colour::WHITE, 0.3)
        } else {
            Colour::WHITE
        };
        ImageNode::new(self.pictures.terrains[id].clone()).with_color(tint.into())
    }

    pub(super) fn emblem(&self, climate: Id<Climate>) -> Id<Icon> {
        self.content.look.climates[climate].emblem.unwrap_or(self.theme().tide)
    }

    pub(super) fn career(&self, records: &Records) -> Career<'_> {
        Career::of(records, &self.content.rules).unlocking_all(self.settings.unlock_all)
    }

    /// A dark, edged box around `layout`.
    pub(super) fn panel(&self, layout: Node, padding: f32) -> impl Bundle + use<> {
        self.edged_panel(layout, padding, self.theme().edge)
    }

    pub(super) fn edged_panel(
        &self,
        layout: Node,
        padding: f32,
        edge: Colour,
    ) -> impl Bundle + use<> {
        (
            Node {
                padding: UiRect::axes(Val::Px(padding * 1.4), Val::Px(padding)),
                border: UiRect::all(Val::Px(2.0)),
                ..layout
            },
            BackgroundColor(self.theme().panel.into()),
            BorderColor(edge.into()),
            BorderRadius::all(Val::Px(12.0)),
        )
    }

    /// A menu that covers the screen, dims what is behind it by `dim`, and centres its children in a column.
    pub(super) fn screen(&self, dim: f32) -> impl Bundle + use<> {
        (
            whole(Node { justify_content: JustifyContent::Center, ..column(14.0) }),
            BackgroundColor(Color::from(self.theme().panel).with_alpha(dim)),
            GlobalZIndex(10),
            Menu,
        )
    }

    /// Small text that wraps at `width`, and is centred.
    pub(super) fn note(&self, words: String, width: f32) -> impl Bundle + use<> {
        (
            text(words, Size::Small, self.theme().dim_text),
            TextLayout::new_with_justify(JustifyText::Center),
            Node { max_width: Val::Px(width), ..default() },
        )
    }
}

pub(super) fn text(words: String, size: Size, colour: Colour) -> impl Bundle {
    (
        Text(words),
        TextFont::from_font_size(f32::from(size as u8)),
        TextColor(colour.into()),
        TextShadow { offset: Vec2::splat(1.5), color: Color::BLACK.with_alpha(0.85) },
    )
}

pub(super) fn centred(words: String, size: Size, colour: Colour) -> impl Bundle {
    (text(words, size, colour), TextLayout::new_with_justify(JustifyText::Center))
}

pub(super) fn column(gap: f32) -> Node {
    Node {
        flex_direction: FlexDirection::Column,
        align_items: AlignItems::Center,
        row_gap: Val::Px(gap),
        ..default()
    }
}

/// A column whose children begin at its left.
pub(super) fn stack(gap: f32) -> Node {
    Node { align_items: AlignItems::Start, ..column(gap) }
}

/// Children that are all of one kind.
pub(super) fn each<B: Bundle>(children: Vec<B>) -> impl Bundle {
    Children::spawn(SpawnIter(children.into_iter()))
}

pub(super) fn row(gap: f32) -> Node {
    Node { align_items: AlignItems::Center, column_gap: Val::Px(gap), ..default() }
}

/// Fills its rows with its children, `columns` to each.
pub(super) fn grid(columns: u16, gap: Vec2) -> Node {
    Node {
        display: Display::Grid,
        grid_template_columns: RepeatedGridTrack::auto(columns),
        column_gap: Val::Px(gap.x),
        row_gap: Val::Px(gap.y),
        align_items: AlignItems::Center,
        ..default()
    }
}

/// What is locked or unknown is only a shadow.
pub(super) fn shade(picture: ImageNode, is_shadow: bool) -> ImageNode {
    if is_shadow { picture.with_color(Color::BLACK.with_alpha(0.8)) } else { picture }
}

pub(super) fn square(side: f32) -> Node {
    Node { width: Val::Px(side), height: Val::Px(side), ..default() }
}

/// `layout`, laid over the whole of its parent.
pub(super) fn whole(layout: Node) -> Node {
    Node {
        position_type: PositionType::Absolute,
        width: Val::Percent(100.0),
        height: Val::Percent(100.0),
        ..layout
    }
}

/// As a clock shows it: `7:05`.
pub(super) fn clock_face(time: Ticks) -> String {
    let seconds = time.seconds() as u32;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// With a narrow space between the thousands, which no language takes for a decimal point.
pub(super) fn grouped(number: u64) -> String {
    let digits = Vec::from_iter(number.to_string().chars());
    Vec::from_iter(digits.rchunks(3).rev().map(String::from_iter)).join("\u{202f}")
}

/// A stranger's text on one line, and of at most this many letters.
pub(super) fn shortened(words: &str, most: usize) -> String {
    let mut letters = words.chars().filter(|letter| !letter.is_control());
    let start = String::from_iter(letters.by_ref().take(most));
    if letters.next().is_some() { start + "…" } else { start }
}

/// As much of a seed as a menu has room for.
pub(super) fn short_seed(seed: &str) -> String {
    shortened(seed, 20)
}

/// Leaves an unchanged text alone, which spares laying it out again.
pub(super) fn rewrite(text: &mut Mut<Text>, words: String) {
    if text.0 != words {
        text.0 = words;
    }
}
