//! The files of one pack, in a folder or built into the program.

use std::{
    borrow::Cow,
    fs, io,
    path::{Component, Path, PathBuf},
};

use include_dir::{Dir, include_dir};

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets");

/// The game's assets, or a mod.
#[derive(Clone, Debug)]
pub struct Pack {
    folder: Option<PathBuf>,
}

impl Pack {
    /// The copy of the assets that is inside the program.
    pub fn built_in() -> Self {
        Self { folder: None }
    }

    /// A folder with a `pack.toml` in it. Nothing is read yet.
    pub fn folder(path: impl Into<PathBuf>) -> Self {
        Self { folder: Some(path.into()) }
    }

    /// What to call one of this pack's files in a message.
    pub(super) fn describe(&self, path: &str) -> String {
        self.folder.as_deref().unwrap_or(Path::new("(built in)")).join(path).display().to_string()
    }

    /// The file's bytes, or `None` if this pack does not have it.
    pub(super) fn read(&self, path: &str) -> io::Result<Option<Cow<'static, [u8]>>> {
        let outside = || io::Error::other("a pack may only use files inside its own folder");
        let path = PathBuf::from(path.replace('\\', "/"));
        if !path.components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir)) {
            return Err(outside());
        }
        let Some(folder) = &self.folder else {
            return Ok(BUILT_IN.get_file(path).map(|file| file.contents().into()));
        };
        match folder.join(path).canonicalize() {
            Ok(file) if file.starts_with(folder.canonicalize()?) => {
                Ok(Some(fs::read(file)?.into()))
            }
            Ok(_) => Err(outside()),
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            Err(error) => Err(error),
        }
    }

    pub(super) fn read_text(&self, path: &str) -> io::Result<String> {
        let bytes = self.read(path)?.ok_or(io::Error::other("there is no such file"))?;
        decode(&bytes).ok_or(io::Error::other("this is not Unicode text; save it as UTF-8"))
    }

    /// The files in `directory` that end in `.extension`, by name. Hidden files are left out:
    /// editors and file managers leave those behind.
    pub(super) fn list(&self, directory: &str, extension: &str) -> io::Result<Vec<String>> {
        let paths: Vec<PathBuf> = match &self.folder {
            None => {
                let files = BUILT_IN.get_dir(directory).into_iter().flat_map(Dir::files);
                files.map(|file| file.path().to_owned()).collect()
            }
            Some(folder) => match fs::read_dir(folder.join(directory)) {
                Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
                entries => entries?.map(|entry| Ok(entry?.path())).collect::<io::Result<_>>()?,
            },
        };
        let mut names: Vec<String> = paths
            .iter()
            .filter(|path| path.extension().is_some_and(|e| e.eq_ignore_ascii_case(extension)))
            .filter_map(|path| Some(path.file_name()?.to_string_lossy()))
            .filter(|name| !name.starts_with('.'))
            .map(|name| format!("{directory}/{name}"))
            .collect();
        names.sort();
        Ok(names)
    }
}

/// UTF-8, or UTF-16 with a byte-order mark, as Notepad writes it.
fn decode(bytes: &[u8]) -> Option<String> {
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        let (pairs, odd) = bytes.as_chunks();
        let units: Vec<u16> = pairs.iter().copied().map(unit).collect();
        String::from_utf16(&units).ok().filter(|_| odd.is_empty())
    };
    match bytes {
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [0xEF, 0xBB, 0xBF, rest @ ..] | rest => String::from_utf8(rest.to_vec()).ok(),
    }
}
