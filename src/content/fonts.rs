//! The fonts that packs bring, for the letters that the built-in one lacks.

use std::{collections::BTreeSet, sync::Arc};

use bevy::text::cosmic_text::{
    CacheKey, CacheKeyFlags, FontSystem, SwashCache, fontdb, ttf_parser::Face,
};

use super::{Problems, guard::guarded, origin::Origin};

pub(crate) const BUILT_IN: &[u8] = notosans::BOLD_TTF;

const MOST_FONTS: usize = 8;
/// In ems. A larger letter would not fit the atlas of letters.
const LARGEST_LETTER: f32 = 8.0;

/// The bytes of each file, in the order in which they are tried: the last pack's first.
#[derive(bevy::prelude::Resource, Clone, Default)]
pub(crate) struct Fonts(pub(crate) Vec<Arc<Vec<u8>>>);

pub(super) fn has_extension(key: &str) -> bool {
    [".ttf", ".otf", ".ttc", ".otc"].iter().any(|extension| key.ends_with(extension))
}

pub(super) fn is_font(key: &str) -> bool {
    key.starts_with("fonts/") && has_extension(key)
}

impl Fonts {
    /// One that cannot be used is only a warning, because the game can do without it.
    pub(super) fn load(origin: &Origin, warnings: &mut Problems) -> Self {
        let mut fonts = Vec::new();
        for files in origin.layers.iter().rev().map(|layer| &layer.files) {
            for key in files.keys().filter(|key| is_font(key)) {
                let font = match fonts.len() {
                    MOST_FONTS => Err(format!("at most {MOST_FONTS} fonts are used")),
                    _ => files.read(key).map_err(|error| error.to_string()),
                };
                match font.and_then(|bytes| guarded(|| try_out(Arc::new(bytes.into()), origin))) {
                    Ok(font) => fonts.push(font),
                    Err(reason) => warnings.warn_about(
                        &files.describe(key),
                        format!("the font is left out: {reason}"),
                    ),
                }
            }
        }
        Self(fonts)
    }

    /// A test of whether a letter can be shown.
    pub(super) fn coverage(&self) -> impl Fn(char) -> bool {
        let all = self.0.iter().map(|font| font.as_slice()).chain([BUILT_IN]);
        let faces = Vec::from_iter(all.filter_map(|font| Face::parse(font, 0).ok()));
        move |letter| faces.iter().any(|face| face.glyph_index(letter).is_some())
    }
}

/// Bevy panics on a letter that it cannot draw, so each that the texts need is drawn here first.
fn try_out(font: Arc<Vec<u8>>, origin: &Origin) -> Result<Arc<Vec<u8>>, String> {
    let damaged = |cause: &dyn std::fmt::Display| {
        format!("it is damaged ({cause}); save it again as TrueType or OpenType")
    };
    let face = Face::parse(&font, 0).map_err(|error| damaged(&error))?;
    let mut database = fontdb::Database::new();
    let ids = database.load_font_source(fontdb::Source::Binary(font.clone()));
    let id = *ids.first().ok_or_else(|| damaged(&"it has no name"))?;
    let mut system = FontSystem::new_with_locale_and_db("en".into(), database);
    let mut painter = SwashCache::new();

    let texts = origin.locales.files.iter().flat_map(|file| file.messages.source().chars());
    let letters = BTreeSet::from_iter(texts).into_iter();
    let glyphs = letters.filter_map(|letter| face.glyph_index(letter)).chain([Default::default()]);
    for glyph in glyphs {
        let extent = face.glyph_bounding_box(glyph).map_or(0, |it| {
            [it.x_min, it.x_max, it.y_min, it.y_max]
                .map(i16::unsigned_abs)
                .into_iter()
                .fold(0, u16::max)
        });
        let (key, ..) = CacheKey::new(id, glyph.0, 14.0, (0.0, 0.0), CacheKeyFlags::empty());
        if f32::from(extent) > LARGEST_LETTER * f32::from(face.units_per_em())
            || painter.get_image_uncached(&mut system, key).is_none()
        {
            return Err(damaged(&"a letter of it cannot be drawn"));
        }
    }
    Ok(font.clone())
}
