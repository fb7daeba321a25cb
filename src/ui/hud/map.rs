//! Shows the minimap's texture: small in the corner, or large in the middle.

use bevy::prelude::*;

use super::show;
use crate::{
    controls::TouchButton,
    scenes::AppState,
    settings::Action,
    sim::{Run, Seat},
    ui::widgets::{Size, Widgets, column, each, row, square, text, whole},
    view::minimap::{MapMode, Minimap},
};

/// As many as the legend has room for.
const MOST_TERRAINS: usize = 8;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(AppState::Playing), set_mode(MapMode::Corner))
        .add_systems(OnExit(AppState::Playing), set_mode(MapMode::Hidden))
        .add_systems(OnEnter(AppState::Results), set_mode(MapMode::Chronicle))
        .add_systems(OnExit(AppState::Results), set_mode(MapMode::Hidden))
        .add_systems(Update, show_current_map.after(crate::view::ViewSet::Clock));
}

fn set_mode(mode: MapMode) -> impl Fn(ResMut<Minimap>) {
    move |mut map| map.mode = mode
}

#[derive(Component)]
struct ShownIn(MapMode);

pub(super) fn corner_map(ui: &Widgets, map: &Minimap) -> impl Bundle {
    (ShownIn(MapMode::Corner), TouchButton(Action::Map), framed(ui, &map.corner, 180.0))
}

pub(in crate::ui) fn legend(ui: &Widgets, run: &Run, place: Node) -> impl Bundle + use<> {
    let climate = run.climate;
    let look = &ui.content.look.map;
    let key = [
        ("map-summit", look.summit),
        ("map-relic", look.relic),
        ("map-site", look.site),
        ("map-boss", look.boss),
        ("map-horde", look.horde),
        ("map-fuel", look.fuel),
        ("map-fire", look.fire),
        ("map-ash", look.ash),
        ("map-flood", ui.content.look.scene(climate).map_warning),
    ]
    .map(|(label, colour)| (ui.texts().get(&ui.in_climate(climate, label)), colour));
    let of_land =
        ui.content.look.climates[climate].legend.iter().take(MOST_TERRAINS).map(|&terrain| {
            (
                ui.texts().describe(&ui.content.rules.terrains, terrain).0,
                ui.content.look.terrains[terrain].map_colour,
            )
        });
    let seats = Seat::all().take(run.party.len()).map(|seat| {
        if run.is_party() {
            (ui.seat_name(seat), ui.seat_colour(seat))
        } else {
            (ui.texts().get(&ui.in_climate(climate, "map-hero")), look.hero)
        }
    });
    let key = seats.chain(key).chain(of_land).map(|(label, colour)| {
        let swatch = Node { border: UiRect::all(Val::Px(1.0)), ..square(14.0) };
        let swatch = (
            swatch,
            BackgroundColor(Color::from(colour).with_alpha(1.0)),
            BorderColor(ui.theme().dim_text.into()),
        );
        (row(8.0), children![swatch, text(label, Size::Small, ui.theme().text)])
    });
    let layout = Node {
        width: Val::Px(150.0),
        flex_direction: FlexDirection::Column,
        row_gap: Val::Px(5.0),
        ..place
    };
    (ui.panel(layout, 10.0), each(key.collect()))
}

pub(super) fn large_map(ui: &Widgets, map: &Minimap, run: &Run) -> impl Bundle {
    let beside = Node {
        position_type: PositionType::Absolute,
        left: Val::Px(602.0),
        bottom: Val::ZERO,
        ..default()
    };
    let key = legend(ui, run, beside);
    (
        ShownIn(MapMode::Large),
        Visibility::Hidden,
        whole(Node {
            justify_content: JustifyContent::Center,
            padding: UiRect::top(Val::Px(104.0)),
            ..column(0.0)
        }),
        children![(
            Node::default(),
            TouchButton(Action::Map),
            children![framed(ui, &map.large, 590.0), key]
        )],
    )
}

pub(in crate::ui) fn framed(
    ui: &Widgets,
    picture: &Handle<Image>,
    side: f32,
) -> impl Bundle + use<> {
    (
        square(side),
        ImageNode::new(picture.clone()),
        children![(ui.image(ui.theme().map_frame), whole(default()))],
    )
}

fn show_current_map(mut maps: Query<(&ShownIn, &mut Visibility)>, map: Res<Minimap>) {
    for (ShownIn(mode), mut visibility) in &mut maps {
        show(&mut visibility, *mode == map.mode);
    }
}
