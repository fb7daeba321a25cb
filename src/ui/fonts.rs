//! The game's font, and behind it those of the packs.

use bevy::{
    prelude::*,
    text::{CosmicFontSystem, cosmic_text::fontdb},
};

use crate::content::fonts::{BUILT_IN, Fonts};

pub(super) fn plugin(app: &mut App) {
    // Bevy's own font has only ASCII. Ours takes its place as the default.
    let font = Font::try_from_bytes(BUILT_IN.to_vec()).expect("the built-in font is sound");
    app.world_mut().resource_mut::<Assets<Font>>().insert(&Handle::default(), font);
    app.add_systems(
        Update,
        swap_pack_fonts.run_if(resource_exists::<CosmicFontSystem>.and(resource_changed::<Fonts>)),
    );
}

/// A letter that a text's own font lacks is taken from any other of the same style that is loaded.
fn swap_pack_fonts(
    mut system: ResMut<CosmicFontSystem>,
    mut texts: Query<&mut TextFont>,
    fonts: Res<Fonts>,
    mut loaded: Local<Vec<fontdb::ID>>,
) {
    let database = system.db_mut();
    loaded.drain(..).for_each(|id| database.remove_face(id));
    for (bytes, rank) in fonts.0.iter().zip(1..) {
        let mut alone = fontdb::Database::new();
        alone.load_font_source(fontdb::Source::Binary(bytes.clone()));
        let Some(face) = alone.faces().next().cloned() else { continue };
        // They are tried in the order of their weights' distance from the text's.
        let weight = fontdb::Weight(fontdb::Weight::BOLD.0 + rank);
        let face = fontdb::FaceInfo { style: default(), stretch: default(), weight, ..face };
        let before = Vec::from_iter(database.faces().map(|face| face.id));
        database.push_face_info(face);
        loaded.extend(database.faces().map(|face| face.id).filter(|id| !before.contains(id)));
    }
    texts.iter_mut().for_each(|mut font| font.set_changed());
}
