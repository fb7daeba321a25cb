//! Reads every picture and draws those that may be faulty, on all cores. All are parsed and counted before
//! any is drawn, so that too much is refused at once.

use std::sync::{
    Arc, OnceLock,
    atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed},
};

use bevy::math::UVec2;

use super::{Picture, Spot, Vertex, atlas, effort::Effort, model, picture::Fit, weight::Weight};
use crate::content::{
    Cache, Look, Problems, Trust, fonts::Fonts, guard::guarded, look::PackPath, origin::Origin,
};

/// A little more than a tile takes at 2560 × 1440.
const PIXELS_A_TILE: f32 = 64.0;
/// Particles are small sprites that are often drawn large.
const NARROWEST_SPRITE: f32 = 56.0;
/// Of all pictures together, as they are drawn.
const MOST_PIXELS: u64 = 100_000_000;
const MOST_PICTURES: usize = 30_000;
/// In bytes. An SVG may nest its groups a thousand deep, and each is a few calls.
const STACK: usize = 32 << 20;

/// All the art of some packs, known to be sound.
pub(crate) struct Drawing {
    /// The sea, the parchment, each terrain, ash, each icon, and each frame of each sprite.
    pub(super) pictures: Vec<Arc<Picture>>,
    /// Of the sprites' frames.
    pub(super) spots: Vec<Spot>,
    pub(super) ember: Vec<Vertex>,
    pub(in crate::content) fonts: Fonts,
    pub(in crate::content) warnings: Problems,
}

struct Order<'a> {
    path: &'a PackPath,
    fit: Fit,
    is_pixel_art: bool,
}

impl Drawing {
    pub(in crate::content) fn new(
        look: &Look,
        origin: &Origin,
        cache: &Cache,
        trust: Trust,
    ) -> Result<Self, Problems> {
        let orders = orders(look);
        if orders.len() > MOST_PICTURES {
            return Err(Problems::about(
                "pictures",
                format!("there are more than {MOST_PICTURES}"),
            ));
        }
        origin.weigh("pictures", orders.iter().map(|order| order.path))?;

        let mut problems = Problems::default();
        let path = &look.effects.ember_model;
        let ember = origin.find(path).and_then(|file| guarded(|| model::decode(&file.read()?)));
        let ember = ember.map_err(|reason| origin.blame(path, &reason, &mut problems));
        let pictures = parse_all(&orders, origin, cache, trust, &mut problems);
        let (pictures, ember) = problems.or((pictures, ember.unwrap_or_default()))?;

        let spots = atlas::plan_sprites(&frame_sizes(&pictures, look))?;

        let mut problems = Problems::default();
        let mut warnings = Problems::default();
        let doubted = pictures.iter().zip(&orders).filter(|(_, it)| !trust.covers(it.path, origin));
        let doubted = Vec::from_iter(doubted);
        on_all_cores(&doubted, |(picture, _)| Some(picture.raster().is_ok()));
        for (picture, Order { path, .. }) in doubted {
            if let Err(reason) = picture.raster() {
                origin.blame(path, &reason, &mut problems);
            }
            let vanished = (picture.undrawn.is_empty() && picture.has_vanished())
                .then_some("nothing of it shows; see that its shapes lie within its `viewBox`");
            for warning in picture.undrawn.iter().map(String::as_str).take(8).chain(vanished) {
                _ = origin.find(path).map(|file| warnings.warn_about(&file.describe(), warning));
            }
        }
        let fonts = Fonts::load(origin, &mut warnings);
        problems.or(Self { pictures, spots, ember, fonts, warnings })
    }
}

fn orders(look: &Look) -> Vec<Order<'_>> {
    let square = |path, side| Order { path, fit: Fit::Square(side), is_pixel_art: false };
    let of_grounds =
        look.terrains.values().iter().map(|terrain| &terrain.texture).chain([&look.fire.ash]);
    let of_icons = look.icons.values().iter().map(|icon| Order {
        path: &icon.file,
        fit: Fit::Width(icon.pixels),
        is_pixel_art: icon.pixel_art,
    });
    let of_sprites = look.sprites.values().iter().flat_map(|sprite| {
        let fit = Fit::Width((sprite.width * PIXELS_A_TILE).max(NARROWEST_SPRITE));
        sprite.frames.iter().map(move |path| Order { path, fit, is_pixel_art: sprite.pixel_art })
    });
    [square(&look.sea.texture, 512), square(&look.map.parchment, 768)]
        .into_iter()
        .chain(of_grounds.map(|path| square(path, atlas::TERRAIN_SIDE)))
        .chain(of_icons)
        .chain(of_sprites)
        .collect()
}

/// Of the sprites' frames, which come last.
fn frame_sizes(pictures: &[Arc<Picture>], look: &Look) -> Vec<UVec2> {
    let frames: usize = look.sprites.values().iter().map(|sprite| sprite.frames.len()).sum();
    pictures[pictures.len() - frames..].iter().map(|it| it.size).collect()
}

/// One picture for each order, unless it notes a problem.
fn parse_all(
    orders: &[Order],
    origin: &Origin,
    cache: &Cache,
    trust: Trust,
    problems: &mut Problems,
) -> Vec<Arc<Picture>> {
    let [pixels, weight, effort] = [const { AtomicU64::new(0) }; 3];
    let is_too_large = || pixels.load(Relaxed) > MOST_PIXELS;
    let is_too_slow = || {
        weight.load(Relaxed) > Weight::MOST_FOR_ALL.0
            || effort.load(Relaxed) > Effort::MOST_FOR_ALL.0
    };
    let parse = |&Order { path, fit, is_pixel_art }: &Order| {
        let file = origin.find(path)?;
        let is_pixel_art = is_pixel_art || file.layer.is_pixel_art;
        let bytes = file.read()?;
        let is_trusted = trust.covers(path, origin);
        let read = if is_trusted { Picture::skim } else { Picture::parse };
        let inputs = (&bytes, format!("{fit:?}"), is_pixel_art, is_trusted);
        cache.pictures.get_or_make(inputs, || read(&bytes, fit, is_pixel_art).map(Arc::new))
    };
    let parsed = on_all_cores(orders, |order| {
        let picture = (!is_too_large() && !is_too_slow()).then(|| parse(order))?;
        match &picture {
            Ok(picture) => {
                pixels.fetch_add(picture.size.element_product().into(), Relaxed);
                weight.fetch_add(picture.weight.0, Relaxed);
                effort.fetch_add(picture.effort.0, Relaxed);
            }
            // Finding that out took as long as the heaviest that is allowed.
            Err(reason) if reason == super::svg::TOO_HEAVY => {
                weight.fetch_add(Weight::MOST_FOR_ALL.0 / 5, Relaxed);
            }
            Err(_) => {}
        }
        Some(picture)
    });
    let pictures = parsed.into_iter().zip(orders).filter_map(|(picture, order)| {
        picture?.map_err(|reason| origin.blame(order.path, &reason, problems)).ok()
    });
    let pictures = Vec::from_iter(pictures);
    if is_too_large() {
        problems.add_about("pictures", format!("once drawn, they have over {MOST_PIXELS} pixels"));
    } else if is_too_slow() && problems.is_empty() {
        problems.add_about("pictures", "together they take too long to draw; use fewer or simpler");
    }
    pictures
}

/// What `work` makes of each item. A thread stops at its first `None`.
fn on_all_cores<T: Sync, R: Send + Sync>(
    items: &[T],
    work: impl Fn(&T) -> Option<R> + Sync,
) -> Vec<Option<R>> {
    let next = AtomicUsize::new(0);
    let results = Vec::from_iter(items.iter().map(|_| OnceLock::new()));
    let share = || {
        while let index = next.fetch_add(1, Relaxed)
            && let Some(result) = items.get(index).and_then(&work)
        {
            _ = results[index].set(result);
        }
    };
    std::thread::scope(|scope| {
        let spawn = |_: &usize| {
            std::thread::Builder::new().stack_size(STACK).spawn_scoped(scope, share).is_ok()
        };
        if (0..bevy::tasks::available_parallelism().min(8)).filter(spawn).count() == 0 {
            share();
        }
    });
    results.into_iter().map(OnceLock::into_inner).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::Content;

    #[test]
    fn a_built_in_picture_has_the_size_that_its_first_tag_gives() {
        let Content { look, origin, .. } = Content::shipped();
        let [skimmed, parsed] = [Trust::BuiltIn, Trust::Nothing].map(|trust| {
            parse_all(&orders(&look), &origin, &Cache::default(), trust, &mut Problems::default())
        });
        let sizes = |all: &[Arc<Picture>]| Vec::from_iter(all.iter().map(|it| it.size));
        assert!(sizes(&skimmed) == sizes(&parsed) && parsed.len() == orders(&look).len());
        assert!(skimmed[0].drawn().pixels == parsed[0].drawn().pixels);
    }
}
