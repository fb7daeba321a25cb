//! The maps that a player has saved as pictures.

use std::io::{self, Cursor};

use image::{ImageFormat, RgbImage};

use super::{Folders, Notice};

/// Returns what to tell the player.
pub(crate) fn save(picture: &RgbImage, folders: &Folders) -> Notice {
    let mut bytes = Cursor::new(Vec::new());
    let encoded = picture.write_to(&mut bytes, ImageFormat::Png).map_err(io::Error::other);
    folders.hand_out(
        "pictures",
        ["island", "png"],
        encoded.map(|()| bytes.into_inner()),
        "notice-picture",
    )
}
