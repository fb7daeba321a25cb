//! The maps that a player has saved as pictures.

use std::io::{self, Cursor};

use image::{ImageFormat, RgbImage};

use super::{Folders, Notice, write_whole};

/// Under a name that no other has. Returns what to tell the player.
pub(crate) fn save(picture: &RgbImage, folders: &Folders) -> Notice {
    let folder = folders.data.join("pictures");
    let date = jiff::tz::TimeZone::system().to_datetime(jiff::Timestamp::now()).date();
    let mut names = (1..u32::MAX).map(|number| folder.join(format!("island-{date}-{number}.png")));
    let path = names.find(|name| name.symlink_metadata().is_err()).unwrap_or_default();
    let mut bytes = Cursor::new(Vec::new());
    let written = (picture.write_to(&mut bytes, ImageFormat::Png).map_err(io::Error::other))
        .and_then(|()| std::fs::create_dir_all(&folder))
        .and_then(|()| write_whole(&path, bytes.get_ref()));
    let notice = match written {
        Ok(()) => Notice::new("notice-picture"),
        Err(error) => Notice::new("notice-unwritable").with("reason", error),
    };
    notice.with("file", path.display())
}
