//! A pack that is a zip file. As in a folder, a file is read only when something uses it.

use std::{
    io::{self, BufReader, Cursor, Read, Seek, SeekFrom},
    path::{Path, PathBuf},
    sync::{Arc, Mutex, PoisonError},
};

use zip::ZipArchive;

use super::{
    files::{Contents, Entry, is_litter},
    folder::open_plain_file,
};

const OTHER_ARCHIVES: [&str; 8] = ["7z", "rar", "tar", "gz", "tgz", "xz", "bz2", "zst"];

trait Source: Read + Seek + Send {}

impl<T: Read + Seek + Send> Source for T {}

#[derive(Clone)]
pub(super) struct ZippedFile {
    archive: Arc<Mutex<ZipArchive<Box<dyn Source>>>>,
    index: usize,
    /// Unpacked, as the archive states it.
    pub(super) size: u64,
    /// The name is in the code page of the Windows that zipped it, and nothing says which that was.
    pub(super) has_local_name: bool,
}

/// Of the zip file at `path`, unless its `bytes` are given.
pub(super) fn list(path: &Path, bytes: Option<Arc<[u8]>>) -> io::Result<Vec<Entry>> {
    let unusable = |error| io::Error::other(why_unusable(path, error));
    let reader: Box<dyn Source> = match bytes {
        Some(bytes) => Box::new(Cursor::new(bytes)),
        None => {
            Box::new(BufReader::with_capacity(1 << 16, Reopened { path: path.into(), position: 0 }))
        }
    };
    let archive = Arc::new(Mutex::new(ZipArchive::new(reader).map_err(unusable)?));
    let listing = archive.lock().unwrap_or_else(PoisonError::into_inner);
    let mut entries = Vec::new();
    for index in 0..listing.len() {
        let entry = listing.by_index_data(index).map_err(unusable)?;
        // macOS writes UTF-8 without saying so.
        let unicode = str::from_utf8(entry.name_raw()).ok();
        let name = match unicode {
            Some(name) => name.to_owned(),
            None => entry.name().map_err(unusable)?.into_owned(),
        };
        if !name.ends_with(['/', '\\']) && !name.split(['/', '\\']).any(is_litter) {
            let file = ZippedFile {
                archive: archive.clone(),
                index,
                size: entry.size(),
                has_local_name: unicode.is_none(),
            };
            entries.push(Entry { name, contents: Contents::Zipped(file) });
        }
    }
    Ok(entries)
}

fn why_unusable(path: &Path, error: zip::result::ZipError) -> String {
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    match extension.as_str() {
        kind if OTHER_ARCHIVES.contains(&kind) => {
            format!("a mod is a folder or a zip file, and this is a .{kind} archive; unpack it")
        }
        "toml" => "this is one file of a mod; keep a mod's files in a folder of their own".into(),
        _ => format!("neither a folder nor a sound zip file ({error}); fetch or zip it again"),
    }
}

impl ZippedFile {
    pub(super) fn read_into(&self, bytes: &mut Vec<u8>) -> io::Result<()> {
        let failed = |cause: &dyn std::fmt::Display| {
            io::Error::other(format!(
                "it cannot be unpacked ({cause}); zip the mod again, with Deflate and no password"
            ))
        };
        let mut archive = self.archive.lock().unwrap_or_else(PoisonError::into_inner);
        let file = archive.by_index(self.index).map_err(|error| failed(&error))?;
        // The size that a zip file states may be a lie.
        match file.take(self.size + 1).read_to_end(bytes) {
            Ok(length) if length as u64 <= self.size => Ok(()),
            Ok(_) => Err(failed(&"it is larger than the zip file says")),
            Err(error) => Err(failed(&error)),
        }
    }
}

/// Holds the file open only while it reads, because on Windows a zip tool cannot replace an open one.
struct Reopened {
    path: PathBuf,
    position: u64,
}

impl Read for Reopened {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut file = open_plain_file(&self.path)?;
        file.seek(SeekFrom::Start(self.position))?;
        file.read(buffer).inspect(|&length| self.position += length as u64)
    }
}

impl Seek for Reopened {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let position = match to {
            SeekFrom::Start(position) => Some(position),
            SeekFrom::Current(step) => self.position.checked_add_signed(step),
            SeekFrom::End(step) => self.path.metadata()?.len().checked_add_signed(step),
        };
        self.position = position.ok_or(io::ErrorKind::InvalidInput)?;
        Ok(self.position)
    }
}
