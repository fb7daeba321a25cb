//! The `.ftl` files of all packs, parsed.

use std::{borrow::Cow, collections::BTreeSet, sync::Arc};

use fluent_bundle::FluentResource;

use super::{
    Problems,
    document::shift,
    pack::Files,
    plain_text::has_odd_space,
    problem::{Sources, Span},
};

/// Fluent's parser recurses once for each level of braces or brackets.
const DEEPEST_NESTING: usize = 32;
const MOST_LANGUAGES: usize = 100;

#[derive(Default)]
pub(super) struct Locales {
    pub(super) sources: Sources,
    /// In the order of their packs.
    pub(super) files: Vec<LocaleFile>,
}

pub(super) struct LocaleFile {
    /// The place of its pack among all.
    pub(super) layer: usize,
    /// As [`language_key`] gives it.
    pub(super) language: String,
    pub(super) messages: Arc<FluentResource>,
    start: usize,
}

/// A language's name as it is compared. `pt_BR` and `pt-br` are one.
pub(super) fn language_key(name: &str) -> String {
    name.trim().to_lowercase().replace('_', "-")
}

/// The language of the file with this key, if it is a file of texts.
pub(super) fn language_of(key: &str) -> Option<String> {
    let (folder, _) = key.strip_prefix("locales/")?.split_once('/')?;
    key.ends_with(".ftl").then(|| language_key(folder))
}

impl Locales {
    pub(super) fn read(packs: &[Files], problems: &mut Problems) -> Self {
        let mut locales = Self::default();
        let languages = packs.iter().flat_map(Files::keys).filter_map(language_of);
        if BTreeSet::from_iter(languages).len() > MOST_LANGUAGES {
            problems.add_about("locales", format!("more than {MOST_LANGUAGES} languages"));
            return locales;
        }
        for (layer, pack) in packs.iter().enumerate() {
            for (key, language) in pack.keys().filter_map(|key| Some((key, language_of(key)?))) {
                if let Some(file) = locales.sources.read(pack, key, problems)
                    && let Some(messages) = parse(&file, &locales.sources, problems)
                {
                    locales.files.push(LocaleFile { layer, language, messages, start: file.start });
                }
            }
        }
        locales
    }
}

impl LocaleFile {
    /// Its messages, each under the id that `new_id` gives it, if any.
    pub(super) fn renamed(&self, new_id: impl Fn(&str) -> Option<String>) -> Arc<FluentResource> {
        let mut has_changed = false;
        let lines = self.messages.source().split_inclusive('\n').map(|line| {
            let entry = line.split_once('=').filter(|_| begins_entry(line));
            let new =
                entry.and_then(|(id, rest)| Some(format!("{} ={rest}", new_id(id.trim_end())?)));
            has_changed |= new.is_some();
            new.map_or(Cow::Borrowed(line), Cow::Owned)
        });
        let text = String::from_iter(lines);
        // It fails only if a new id is one that no text can have.
        let parsed = has_changed.then(|| FluentResource::try_new(text).ok()).flatten();
        parsed.map_or_else(|| self.messages.clone(), Arc::new)
    }

    /// Where a name or a text that is borrowed from [`Self::messages`] is written.
    pub(super) fn place_of(&self, part: &str) -> Span {
        let offset = part.as_ptr().addr().saturating_sub(self.messages.source().as_ptr().addr());
        shift(offset..offset + part.len(), self.start)
    }
}

fn parse(file: &Span, sources: &Sources, problems: &mut Problems) -> Option<Arc<FluentResource>> {
    let text = sources.text(file);
    if let Some(at) = too_deep(text) {
        let message = format!("more than {DEEPEST_NESTING} braces and brackets inside each other");
        problems.add_at(sources, &[shift(at..at + 1, file.start)], &message);
        return None;
    }
    let errors = match FluentResource::try_new(text.to_owned()) {
        Ok(messages) => return Some(Arc::new(messages)),
        Err((_, errors)) => errors,
    };
    for error in errors {
        let place = shift(error.pos, file.start);
        let message = has_odd_space(sources.line(&place)).map_or_else(
            || {
                format!(
                    "{}; a text is written `id = words`, and a variable `{{ $name }}`",
                    error.kind
                )
            },
            str::to_owned,
        );
        problems.add_at(sources, &[place], &message);
        if problems.is_full() {
            break;
        }
    }
    None
}

/// Where a message opens one brace or bracket too many. It may count too many, and never too few.
fn too_deep(text: &str) -> Option<usize> {
    let mut open = Vec::new();
    let mut start = 0;
    for line in text.split_inclusive('\n') {
        if begins_entry(line) || line.starts_with('#') {
            open.clear();
        }
        // What is between quotes closes nothing.
        let quoted_from = line.find('"').unwrap_or(usize::MAX);
        for (at, mark) in line.match_indices(['{', '}', '(', ')']) {
            match mark {
                _ if line.starts_with('#') => break,
                "{" => open.push(mark),
                "(" if !open.is_empty() => open.push(mark),
                "}" if at < quoted_from => {
                    open.truncate(open.iter().rposition(|&it| it == "{").unwrap_or(0))
                }
                ")" if at < quoted_from && open.last() == Some(&"(") => _ = open.pop(),
                _ => {}
            }
            if open.len() > DEEPEST_NESTING {
                return Some(start + at);
            }
        }
        start += line.len();
    }
    None
}

/// A message, or a term.
fn begins_entry(line: &str) -> bool {
    line.split_once('=').is_some_and(|(id, _)| {
        id.strip_prefix('-').unwrap_or(id).starts_with(char::is_alphabetic)
            && id.trim_end().chars().all(|it| it.is_ascii_alphanumeric() || "_-".contains(it))
    })
}
