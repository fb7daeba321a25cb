//! `export-assets`: the built-in assets, written out as a start for a mod.

use std::{fs, io, path::PathBuf};

use super::{Failure, output};
use crate::content::Pack;

/// Write the built-in assets into a folder, as a start for a mod
#[derive(clap::Args)]
pub(super) struct ExportAssets {
    /// A folder that is empty, or does not exist yet
    #[arg(value_name = "DIR")]
    folder: PathBuf,
}

impl ExportAssets {
    pub(super) fn run(self) -> Result<(), Failure> {
        let name = self.folder.display();
        let count = self
            .write()
            .map_err(|error| Failure::Other(format!("cannot export to {name}: {error}")))?;
        output::print_text(&format!(
            "Wrote {count} files. Play with them: fists-of-fire --assets {name}"
        ))
    }

    fn write(&self) -> io::Result<usize> {
        let is_new = !self.folder.exists();
        fs::create_dir_all(&self.folder)?;
        if fs::read_dir(&self.folder)?.next().is_some() {
            return Err(io::Error::other(
                "it is not empty, and nothing is overwritten. Give a new folder",
            ));
        }
        let files = Pack::built_in_files();
        let written = files.iter().try_for_each(|(path, bytes)| {
            let path = self.folder.join(path);
            path.parent().map(fs::create_dir_all).transpose()?;
            fs::write(path, bytes)
        });
        // Half of the assets would pass for all of them, and stand in the way of another try.
        if written.is_err() {
            for top in files.iter().filter_map(|(path, _)| path.iter().next()) {
                let top = self.folder.join(top);
                _ = fs::remove_dir_all(&top).or_else(|_| fs::remove_file(&top));
            }
            _ = is_new && fs::remove_dir(&self.folder).is_ok();
        }
        written.map(|()| files.len())
    }
}
