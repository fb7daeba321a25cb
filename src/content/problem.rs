//! What is wrong with a pack, and where, in the manner of rustc.

use std::{fmt, ops::Range};

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};

use super::Pack;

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
        pack: &Pack,
        path: &str,
        problems: &mut Problems,
    ) -> Option<Span> {
        let name = pack.describe(path);
        let text = pack.read_text(path).map_err(|error| problems.add_about(&name, error)).ok()?;
        // A gap, because an error at the very end of one file must not land in the next.
        let start = self.0.last().map_or(0, |last| last.start + last.text.len() + 1);
        let span = start..start + text.len();
        self.0.push(Source { name, start, text });
        Some(span)
    }

    /// Reads every file of one kind in a directory.
    pub(super) fn read_all(
        &mut self,
        pack: &Pack,
        directory: &str,
        extension: &str,
        problems: &mut Problems,
    ) -> Vec<Span> {
        let paths = pack.list(directory, extension).unwrap_or_else(|error| {
            problems.add_about(&pack.describe(directory), error);
            Vec::new()
        });
        paths.iter().filter_map(|path| self.read(pack, path, problems)).collect()
    }

    /// The whole text of the file that `span` is in.
    pub(super) fn text(&self, span: &Span) -> &str {
        self.file_of(span).map_or("", |file| &file.text)
    }

    fn file_of(&self, span: &Span) -> Option<&Source> {
        self.0.iter().rfind(|file| file.start <= span.start)
    }

    /// The message, followed by each place with its text underlined.
    pub(super) fn report(&self, message: &str, places: &[Span]) -> String {
        let snippets = places.iter().filter_map(|span| {
            let file = self.file_of(span)?;
            let local = |offset: usize| file.text.floor_char_boundary(offset - file.start);
            let mark = AnnotationKind::Primary.span(local(span.start)..local(span.end));
            Some(Snippet::source(&file.text).path(&file.name).annotation(mark))
        });
        Renderer::plain().render(&[Level::ERROR.primary_title(message).elements(snippets)])
    }
}

/// All that is wrong with some packs. Its `Display` lists each problem with its file and line.
#[derive(Default)]
pub struct Problems(Vec<String>);

impl Problems {
    pub(super) fn add(&mut self, report: String) {
        self.0.push(report);
    }

    /// A problem that has no line.
    pub(super) fn add_about(&mut self, subject: &str, message: impl fmt::Display) {
        self.add(format!("error: {subject}: {message}"));
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// `value`, unless there are problems.
    pub(super) fn or<T>(self, value: T) -> Result<T, Self> {
        if self.is_empty() { Ok(value) } else { Err(self) }
    }
}

impl fmt::Display for Problems {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0.join("\n\n"))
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
    let distance = |other: &&&str| strsim::damerau_levenshtein(name, other);
    let hint = match known.iter().min_by_key(distance).filter(|near| distance(near) <= 2) {
        Some(nearest) => format!("did you mean `{nearest}`?"),
        None if known.len() <= 12 => format!("the choices are: {}", known.join(", ")),
        None => "check its spelling, or add it".to_owned(),
    };
    format!("there is no {what} `{name}`; {hint}")
}
