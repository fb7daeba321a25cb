//! The sprite atlas as one plain texture, since Bevy's sprites and materials cannot read pages.

use bevy::{prelude::*, render::render_resource::TextureFormat};

use super::Error;
use crate::{
    content::{
        Cache, Content, Id, Table,
        art::{Art, Frame, MIP_LEVELS, PAGE, Raster},
        look,
    },
    desktop::EngineError,
    view::pictures::mipped,
};

#[derive(Resource)]
pub(super) struct Sheet {
    pub(super) image: Handle<Image>,
    pub(super) size: Vec2,
    /// The first frame of each sprite, and its pixels.
    frames: Table<look::Sprite, (Frame, Rect)>,
}

impl Sheet {
    pub(super) fn add_to(world: &mut World, content: &Content) -> Result<(), Error> {
        let art = Art::bake(content, &Cache::default()).map_err(EngineError::from)?;
        let columns = (art.pages() as f32).sqrt().ceil() as u32;
        let mut sheet = Raster::blank(UVec2::new(columns, art.pages().div_ceil(columns)) * PAGE);
        let frames = art.frames.map(|frames| {
            let (picture, spot) = &art.sprites[frames[0].index];
            let page = u32::from(spot.page);
            let corner = UVec2::new(page % columns, page / columns) * PAGE + spot.area.min;
            sheet.paste(&picture.drawn(), corner);
            (frames[0], URect::from_corners(corner, corner + spot.area.size()).as_rect())
        });
        let size = sheet.size.as_vec2();
        let image = world.add_asset(mipped(sheet, MIP_LEVELS, TextureFormat::Rgba8Unorm, |it| it));
        world.insert_resource(Self { image, size, frames });
        Ok(())
    }

    pub(super) fn area_of(&self, picture: Id<look::Sprite>) -> Rect {
        self.frames[picture].1
    }

    pub(super) fn sprite(&self, picture: Id<look::Sprite>) -> Sprite {
        let (frame, area) = self.frames[picture];
        let custom_size = Some(frame.extent.size());
        Sprite { image: self.image.clone(), rect: Some(area), custom_size, ..default() }
    }
}
