//! Every text that the player reads, through Fluent.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use fluent_syntax::ast::Entry;
use unic_langid::LanguageIdentifier;

use super::{
    Id, Record, Table,
    locales::{Locales, language_key},
    ownership::Renaming,
};

pub(crate) const ENGLISH: &str = "en";
/// In letters. Any longer, and a message could push a menu off the screen.
pub(super) const LONGEST_MESSAGE: usize = 400;
/// The one function that Fluent brings.
pub(super) const NUMBER: &str = "NUMBER";

/// The messages of all languages, with one chosen.
#[derive(Clone)]
pub(crate) struct Texts {
    languages: Arc<BTreeMap<String, Language>>,
    language: String,
}

struct Language {
    bundle: FluentBundle<Arc<FluentResource>>,
    /// The message that is its name, or else that of the language that it is a variety of.
    name: Option<String>,
}

impl Language {
    /// A message comes from the last pack that has it: in the language if it can, or else in English.
    fn new(
        language: &str,
        all: &BTreeSet<&str>,
        locales: &Locales,
        renamings: &[Renaming],
    ) -> Self {
        let id: LanguageIdentifier = language.parse().unwrap_or_default();
        // `de` stands behind `de-AT`, and `de-CH` does not.
        let mut fallbacks = negotiate(&id, all.iter().copied());
        fallbacks.retain(|other| other.id != id && other.id.matches(&id, true, false));
        let fallbacks = fallbacks.iter().rev().map(|other| other.name);
        let weakest_first =
            Vec::from_iter([ENGLISH].into_iter().chain(fallbacks).chain([language]));
        let mut files = Vec::from_iter(locales.files.iter().filter_map(|file| {
            Some((weakest_first.iter().rposition(|&it| it == file.language)?, file))
        }));
        files.sort_by_key(|(strength, file)| (file.layer, *strength));

        let mut bundle = FluentBundle::new_concurrent(vec![id]);
        // The marks that isolate right-to-left text are drawn as boxes.
        bundle.set_use_isolating(false);
        bundle.add_builtins().expect("a new bundle has no functions");
        for (_, file) in &files {
            let moved = Vec::from_iter(
                renamings.iter().filter(|it| it.before.is_none_or(|pack| file.layer < pack.layer)),
            );
            bundle.add_resource_overriding(if moved.is_empty() {
                file.messages.clone()
            } else {
                file.renamed(|id| moved.iter().find_map(|it| it.of_message(id)))
            });
        }
        let ids = files.iter().flat_map(|(_, file)| file.messages.entries());
        let names = ids.filter_map(|entry| {
            let Entry::Message(message) = entry else { return None };
            let named = language_key(message.id.name.strip_prefix("language-")?);
            let strength = weakest_first.iter().rposition(|&it| it == named)?;
            (strength > 0).then_some((strength, message.id.name))
        });
        Self { bundle, name: names.max_by_key(|name| name.0).map(|name| name.1.to_owned()) }
    }
}

impl Texts {
    pub(super) fn new(locales: &Locales, renamings: &[Renaming]) -> Self {
        let found = locales.files.iter().map(|file| file.language.as_str());
        let all = BTreeSet::from_iter(found.chain([ENGLISH]));
        let languages = all
            .iter()
            .map(|&name| (name.to_owned(), Language::new(name, &all, locales, renamings)));
        Self { languages: Arc::new(languages.collect()), language: ENGLISH.to_owned() }
    }

    /// The same in the language that [`Self::find_language`] gives, or else in English.
    pub(crate) fn speaking(&self, tag: &str) -> Self {
        let language = self.find_language(tag).unwrap_or(ENGLISH).to_owned();
        Self { languages: self.languages.clone(), language }
    }

    /// The language of this name, or else the nearest to a tag such as `de-AT` or `pt_BR.UTF-8`.
    pub(crate) fn find_language(&self, tag: &str) -> Option<&str> {
        // A mod's language need not have a valid tag for its name.
        let named = self.languages().find(|language| *language == language_key(tag));
        let wanted = tag.split(['.', '@']).next().and_then(|tag| tag.parse().ok());
        let nearest = || Some(negotiate(&wanted?, self.languages()).first()?.name);
        named.or_else(nearest)
    }

    pub(crate) fn language(&self) -> &str {
        &self.language
    }

    pub(crate) fn languages(&self) -> impl Iterator<Item = &str> {
        self.languages.keys().map(String::as_str)
    }

    /// What the language calls itself.
    pub(crate) fn language_name(&self) -> String {
        let Some(id) = &self.languages[&self.language].name else { return self.language.clone() };
        match self.language.strip_prefix(&language_key(id.trim_start_matches("language-"))) {
            Some("") => self.get(id),
            _ => format!("{} ({})", self.get(id), self.language),
        }
    }

    pub(crate) fn has(&self, id: &str) -> bool {
        self.languages[&self.language].bundle.has_message(id)
    }

    pub(crate) fn get(&self, id: &str) -> String {
        self.with(id, [])
    }

    /// The name of an option's value.
    pub(crate) fn value(&self, value: impl std::fmt::Debug) -> String {
        self.get(&format!("value-{value:?}").to_lowercase())
    }

    /// A record's name and a sentence about it: the messages `TABLE-id` and `TABLE-id-about`. Without
    /// them, the id is the name.
    pub(crate) fn describe<T: Record>(&self, table: &Table<T>, id: Id<T>) -> (String, String) {
        let about = format!("{}-{}-about", T::TABLE, table.name(id));
        (
            self.name::<T>(table.name(id)),
            if self.has(&about) { self.get(&about) } else { String::new() },
        )
    }

    /// The id of a climate's own wording of a message, `climate-ID-MESSAGE`, or else of the message itself.
    pub(crate) fn in_climate(&self, climate: &str, message: &str) -> String {
        Some(format!("climate-{climate}-{message}"))
            .filter(|id| self.has(id))
            .unwrap_or_else(|| message.into())
    }

    /// The name of a record, which the packs need no longer have.
    pub(crate) fn name<T: Record>(&self, id: &str) -> String {
        self.name_in(T::TABLE, id)
    }

    pub(crate) fn name_in(&self, table: &str, id: &str) -> String {
        let message = format!("{table}-{id}");
        if self.has(&message) { self.get(&message) } else { id.to_owned() }
    }

    /// The message with its variables filled in. A message that no pack has shows as its id.
    pub(crate) fn with<'a>(
        &self,
        id: &str,
        variables: impl IntoIterator<Item = (&'a str, FluentValue<'a>)>,
    ) -> String {
        let bundle = &self.languages[&self.language].bundle;
        let Some(pattern) = bundle.get_message(id).and_then(|message| message.value()) else {
            return id.to_owned();
        };
        let variables = FluentArgs::from_iter(variables);
        let words = bundle.format_pattern(pattern, Some(&variables), &mut Vec::new());
        words
            .chars()
            .map(|letter| if letter.is_control() { ' ' } else { letter })
            .take(LONGEST_MESSAGE)
            .collect()
    }
}

/// A folder under `locales` whose name is a language tag.
#[derive(Clone, PartialEq)]
struct Locale<'a> {
    name: &'a str,
    id: LanguageIdentifier,
}

impl AsRef<LanguageIdentifier> for Locale<'_> {
    fn as_ref(&self) -> &LanguageIdentifier {
        &self.id
    }
}

/// Those of `names` that would do for `wanted`, the best first.
fn negotiate<'a>(
    wanted: &LanguageIdentifier,
    names: impl Iterator<Item = &'a str>,
) -> Vec<Locale<'a>> {
    let locales = names.filter_map(|name| Some(Locale { name, id: name.parse().ok()? }));
    let locales = Vec::from_iter(locales.filter(|locale| !locale.id.language.is_empty()));
    let fitting = negotiate_languages(&[wanted], &locales, None, NegotiationStrategy::Filtering);
    fitting.into_iter().cloned().collect()
}
