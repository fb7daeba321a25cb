//! What is wrong with a pack, and where, in the manner of rustc.

use std::{fmt, ops::Range};

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};

use super::{pack::Files, plain_text};

/// Of data or texts, in bytes.
const LONGEST_TEXT: usize = 4 << 20;
const ALL_TEXT: usize = 32 << 20;
/// Past this many, problems are only counted.
const MOST_LISTED: usize = 200;

/// Bytes of text, counted through all the [`Sources`] as if they were one file. So a value keeps
/// its place when packs are merged.
pub(super) type Span = Range<usize>;

/// Every text file that has been read.
#[derive(Default)]
pub(super) struct Sources(Vec<Source>);

struct Source {
    name: String,
    start: usize,
    text: String,
}

impl Sources {
    /// Reads a file, and returns the span of all of it.
    pub(super) fn read(
        &mut self,
        files: &Files,
        key: &str,
        problems: &mut Problems,
    ) -> Option<Span> {
        let name = files.describe(key);
        // A gap, because an error at the very end of one file must not land in the next.
        let start = self.0.last().map_or(0, |last| last.start + last.text.len() + 1);
        let text = files.read(key).map_err(|error| error.to_string()).and_then(|bytes| match bytes
            .len()
        {
            length if length > LONGEST_TEXT => {
                Err(format!("a text file may have at most {} MB", LONGEST_TEXT >> 20))
            }
            length if start + length > ALL_TEXT => {
                Err(format!("all text files together may have at most {} MB", ALL_TEXT >> 20))
            }
            _ => Ok(plain_text::decode(&bytes)?),
        });
        let text = text.map_err(|reason| problems.add_about(&name, reason)).ok()?;
        let span = start..start + text.len();
        self.0.push(Source { name, start, text });
        Some(span)
    }

    /// Reads every file of one kind in a folder, and in the folders inside it.
    pub(super) fn read_all(
        &mut self,
        files: &Files,
        folder: &str,
        extension: &str,
        problems: &mut Problems,
    ) -> Vec<Span> {
        let keys = files.keys().filter(|key| key.starts_with(folder) && key.ends_with(extension));
        keys.filter_map(|key| self.read(files, key, problems)).collect()
    }

    /// Changes the text of a file. It must keep its length, or the spans would move.
    pub(super) fn rewrite(&mut self, file: &Span, change: fn(&str) -> String) {
        if let Ok(index) = self.0.binary_search_by_key(&file.start, |source| source.start) {
            self.0[index].text = change(&self.0[index].text);
        }
    }

    /// The line that `span` starts in.
    pub(super) fn line(&self, span: &Span) -> &str {
        let Some(file) = self.file_of(span) else { return "" };
        let before = &file.text[..file.text.floor_char_boundary(span.start - file.start)];
        file.text[before.rfind('\n').map_or(0, |end| end + 1)..].lines().next().unwrap_or("")
    }

    /// The whole text of the file that `span` is in.
    pub(super) fn text(&self, span: &Span) -> &str {
        self.file_of(span).map_or("", |file| &file.text)
    }

    fn file_of(&self, span: &Span) -> Option<&Source> {
        self.0[..self.0.partition_point(|file| file.start <= span.start)].last()
    }

    /// The message, followed by each place with its text underlined.
    fn report(&self, level: Level, message: &str, places: &[Span]) -> String {
        let snippets = places.iter().filter_map(|span| {
            let file = self.file_of(span)?;
            let local = |offset: usize| file.text.floor_char_boundary(offset - file.start);
            let mark = AnnotationKind::Primary.span(local(span.start)..local(span.end));
            Some(Snippet::source(&file.text).path(&file.name).annotation(mark))
        });
        Renderer::plain().render(&[level.primary_title(message).elements(snippets)])
    }
}

/// All that is wrong with some packs. Its `Display` lists each problem with its file and line.
#[derive(Clone, Default)]
pub struct Problems {
    listed: Vec<String>,
    count: usize,
}

impl Problems {
    fn add(&mut self, report: impl FnOnce() -> String) {
        self.count += 1;
        if self.listed.len() < MOST_LISTED {
            // A stranger's text must not steer the terminal.
            self.listed.push(
                report().replace(|letter: char| letter.is_control() && letter != '\n', "\u{fffd}"),
            );
        }
    }

    pub(super) fn add_at(&mut self, sources: &Sources, places: &[Span], message: &str) {
        self.add(|| sources.report(Level::ERROR, message, places));
    }

    /// A problem that has no line.
    pub(super) fn add_about(&mut self, subject: &str, message: impl fmt::Display) {
        self.add(|| format!("error: {subject}: {message}"));
    }

    pub(super) fn warn_at(&mut self, sources: &Sources, places: &[Span], message: &str) {
        self.add(|| sources.report(Level::WARNING, message, places));
    }

    pub(crate) fn append(&mut self, other: Self) {
        self.count += other.count;
        self.listed.extend(other.listed);
        self.listed.truncate(MOST_LISTED);
    }

    pub(crate) fn count(&self) -> usize {
        self.count
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.count == 0
    }

    /// Whether more problems would go unlisted, and so are not worth looking for.
    pub(super) fn is_full(&self) -> bool {
        self.count > MOST_LISTED
    }

    /// `value`, unless there are problems.
    pub(super) fn or<T>(self, value: T) -> Result<T, Self> {
        if self.is_empty() { Ok(value) } else { Err(self) }
    }
}

impl fmt::Display for Problems {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.listed.join("\n\n"))?;
        if self.is_full() {
            write!(out, "\n\nThere are more; these are the first {MOST_LISTED}.")?;
        }
        Ok(())
    }
}

impl fmt::Debug for Problems {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}

impl std::error::Error for Problems {}

/// The message for a name that is not among the `known` ones.
pub(super) fn unknown(what: &str, name: &str, known: &[impl AsRef<str>]) -> String {
    let known: Vec<&str> = known.iter().map(AsRef::as_ref).collect();
    let distance = |other: &&&str| {
        let is_comparable = name.len().abs_diff(other.len()) <= 4 && name.len() <= 200;
        if is_comparable {
            strsim::osa_distance(&name.to_lowercase(), &other.to_lowercase())
        } else {
            usize::MAX
        }
    };
    let hint = match known.iter().min_by_key(distance).filter(|near| distance(near) <= 2) {
        Some(nearest) => format!("did you mean `{nearest}`?"),
        None if known.len() <= 24 => format!("the choices are: {}", known.join(", ")),
        None => "check its spelling, or add it".to_owned(),
    };
    format!("there is no {what} `{name}`; {hint}")
}
