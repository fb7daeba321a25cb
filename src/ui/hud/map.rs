//! Shows the minimap's texture: small in the corner, or large in the middle.

use bevy::{ecs::spawn::SpawnIter, prelude::*};

use super::show;
use crate::{
    scenes::Scene,
    ui::widgets::{Kit, Size, column, row, square, whole},
    view::minimap::{MapMode, Minimap},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Scene::Playing), set_mode(MapMode::Corner))
        .add_systems(OnExit(Scene::Playing), set_mode(MapMode::Hidden))
        .add_systems(OnEnter(Scene::Results), set_mode(MapMode::Chronicle))
        .add_systems(OnExit(Scene::Results), set_mode(MapMode::Hidden))
        .add_systems(Update, show_current_map.after(crate::view::ViewSet::Clock));
}

fn set_mode(mode: MapMode) -> impl Fn(ResMut<Minimap>) {
    move |mut map| map.mode = mode
}

#[derive(Component)]
struct ShownIn(MapMode);

pub(super) fn corner_map(kit: &Kit, map: &Minimap) -> impl Bundle {
    (ShownIn(MapMode::Corner), framed(kit, &map.corner, 180.0))
}

pub(super) fn large_map(kit: &Kit, map: &Minimap) -> impl Bundle {
    let look = &kit.content.look.map;
    let key = [
        ("map-hero", look.hero),
        ("map-summit", look.summit),
        ("map-relic", look.relic),
        ("map-boss", look.boss),
        ("map-horde", look.horde),
        ("map-fuel", look.fuel),
        ("map-fire", look.fire),
        ("map-ash", look.ash),
        ("map-flood", look.flood),
    ]
    .map(|(label, colour)| {
        let swatch = Node { border: UiRect::all(Val::Px(1.0)), ..square(14.0) };
        let swatch = (
            swatch,
            BackgroundColor(Color::from(colour).with_alpha(1.0)),
            BorderColor(kit.theme().dim_text.into()),
        );
        (row(8.0), children![swatch, kit.say(label, Size::Small)])
    });
    let beside = Node {
        position_type: PositionType::Absolute,
        left: Val::Px(602.0),
        bottom: Val::ZERO,
        width: Val::Px(150.0),
        align_items: AlignItems::Start,
        ..column(6.0)
    };
    let key = (kit.panel(beside, 10.0), Children::spawn(SpawnIter(key.into_iter())));
    (
        ShownIn(MapMode::Large),
        Visibility::Hidden,
        whole(Node {
            justify_content: JustifyContent::Center,
            padding: UiRect::top(Val::Px(104.0)),
            ..column(0.0)
        }),
        children![(Node::default(), children![framed(kit, &map.large, 590.0), key])],
    )
}

pub(in crate::ui) fn framed(kit: &Kit, picture: &Handle<Image>, side: f32) -> impl Bundle + use<> {
    (
        square(side),
        ImageNode::new(picture.clone()),
        children![(kit.image(kit.theme().map_frame), whole(default()))],
    )
}

fn show_current_map(mut maps: Query<(&ShownIn, &mut Visibility)>, map: Res<Minimap>) {
    for (ShownIn(mode), mut visibility) in &mut maps {
        show(&mut visibility, *mode == map.mode);
    }
}
