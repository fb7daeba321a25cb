//! What is wrong with a pack, and where, in the manner of rustc.

use std::{fmt, ops::Range};

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};

use super::{pack::Files, plain_text};

/// Of data or texts, in bytes.
const LONGEST_TEXT: u64 = 4 << 20;
const ALL_TEXT: u64 = 32 << 20;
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
        let text = match files.size(key) {
            size if size > LONGEST_TEXT => {
                Err(format!("a text file may have at most {} MB", LONGEST_TEXT >> 20))
            }
            size if start as u64 + size > ALL_TEXT => {
                Err(format!("all text files together may have at most {} MB", ALL_TEXT >> 20))
            }
            _ if problems.is_full() => return None,
            _ => files
                .read(key)
                .map_err(|error| error.to_string())
                .and_then(|bytes| Ok(plain_text::decode(&bytes)?)),
        };
        let text = text.map_err(|reason| problems.add_about(&name, reason)).ok()?;
        let span = start..start + text.len();
        self.0.push(Source { name, start, text });
        Some(span)
    }

    /// Changes the text of a file. It must keep its length, or the spans would move.
    pub(super) fn rewrite(&mut self, file: &Span, change: impl FnOnce(&str) -> String) {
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

    /// The text that `span` covers.
    pub(super) fn excerpt(&self, span: &Span) -> &str {
        let within = self
            .file_of(span)
            .and_then(|it| it.text.get(span.start - it.start..span.end - it.start));
        within.unwrap_or_default()
    }

    pub(super) fn are_one_file(&self, first: &Span, second: &Span) -> bool {
        self.file_of(first).map(|file| file.start) == self.file_of(second).map(|file| file.start)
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
        if self.listed.len() < MOST_LISTED {
            // A stranger's text must not steer the terminal.
            let report = report().replace(|it: char| it.is_control() && it != '\n', "\u{fffd}");
            // A file that is used in several places has one fault.
            if self.listed.contains(&report) {
                return;
            }
            self.listed.push(report);
        }
        self.count += 1;
    }

    /// One problem that has no line.
    pub(crate) fn about(subject: &str, message: impl fmt::Display) -> Self {
        let mut problems = Self::default();
        problems.add_about(subject, message);
        problems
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

    pub(super) fn warn_about(&mut self, subject: &str, message: impl fmt::Display) {
        self.add(|| format!("warning: {subject}: {message}"));
    }

    pub(crate) fn append(&mut self, other: Self) {
        self.count += other.count;
        self.listed.extend(other.listed);
        self.listed.truncate(MOST_LISTED);
    }

    /// The first problem in a line, without its file.
    pub(crate) fn first_cause(&self) -> &str {
        let line = self.listed.first().and_then(|report| report.lines().next()).unwrap_or_default();
        let line = line.trim_start_matches("error: ");
        line.split_once(": ").map_or(line, |(_, cause)| cause)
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

/// The one of `known` that `name` is a slip of the fingers for, if any.
pub(super) fn nearest<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let name = name.to_lowercase();
    let comparable = known
        .into_iter()
        .filter(|other| name.len().abs_diff(other.len()) <= 4 && name.len() <= 200);
    let distances =
        comparable.map(|other| (strsim::osa_distance(&name, &other.to_lowercase()), other));
    distances.min_by_key(|near| near.0).filter(|near| near.0 <= 2).map(|near| near.1)
}

/// The same but stricter, for a name that may well be missing on purpose.
pub(super) fn close_to<'a>(
    name: &str,
    known: impl IntoIterator<Item = &'a str>,
) -> Option<&'a str> {
    nearest(name, known).filter(|near| name.len() >= 10 || strsim::osa_distance(name, near) <= 1)
}

/// The message for a name that is not among the `known` ones.
pub(super) fn unknown(what: &str, name: &str, known: &[impl AsRef<str>]) -> String {
    let known: Vec<&str> = known.iter().map(AsRef::as_ref).collect();
    let hint = match nearest(name, known.iter().copied()) {
        Some(nearest) => format!("did you mean `{nearest}`?"),
        None if known.len() <= 24 => format!("the choices are: {}", known.join(", ")),
        None => "check its spelling, or add it".to_owned(),
    };
    format!("there is no {what} `{name}`; {hint}")
}

/// Serde lists every name that it knows, each in backticks. The nearest is more help.
pub(super) fn with_suggestion(message: &str) -> String {
    let mut names = message.split('`').skip(1).step_by(2);
    let what = [("unknown field", "field"), ("unknown variant", "choice")]
        .into_iter()
        .find(|(start, _)| message.starts_with(start));
    match (what, names.next()) {
        (Some((_, what)), Some(name)) => unknown(what, name, &names.collect::<Vec<_>>()),
        _ => message.replace("expected f32", "expected a number"),
    }
}
