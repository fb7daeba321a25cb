//! Every text that the player reads, through Fluent.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use unic_langid::LanguageIdentifier;

use super::{Id, Problems, Record, Table, document::shift, pack::Files, problem::Sources};

pub(crate) const ENGLISH: &str = "en";
/// Fluent's parser recurses once for each level of braces or brackets.
const DEEPEST_NESTING: usize = 32;
const MOST_LANGUAGES: usize = 100;
/// In letters. Any longer, and a message could push a menu off the screen.
const LONGEST_MESSAGE: usize = 400;

type Bundle = FluentBundle<Arc<FluentResource>>;

/// The messages of all languages, with one chosen.
#[derive(Clone)]
pub(crate) struct Texts {
    bundles: Arc<BTreeMap<String, Bundle>>,
    language: String,
}

impl Texts {
    /// A message comes from the last pack that has it: in the language if it can, or else in English.
    pub(super) fn load(packs: &[&Files], problems: &mut Problems) -> Self {
        let folders = packs.iter().flat_map(|pack| pack.keys()).filter(|key| key.ends_with(".ftl"));
        let languages: BTreeSet<&str> = folders
            .filter_map(|key| Some(key.strip_prefix("locales/")?.split_once('/')?.0))
            .collect();
        if languages.len() > MOST_LANGUAGES {
            problems.add_about("locales", format!("more than {MOST_LANGUAGES} languages"));
        }
        let mut sources = Sources::default();
        // For each language, the messages of each pack.
        let mut messages = BTreeMap::new();
        for language in languages.into_iter().take(MOST_LANGUAGES) {
            let own = packs.iter().map(|pack| parse_folder(pack, language, &mut sources, problems));
            messages.insert(language, Vec::from_iter(own));
        }
        messages.entry(ENGLISH).or_insert_with(|| {
            packs.iter().map(|pack| parse_folder(pack, ENGLISH, &mut sources, problems)).collect()
        });
        let bundles = messages.keys().map(|&language| {
            let id: LanguageIdentifier = language.parse().unwrap_or_default();
            // `de` stands behind `de-AT`, and `de-CH` does not.
            let mut fallbacks = negotiate(&id, messages.keys().copied());
            fallbacks.retain(|other| other.id != id && other.id.matches(&id, true, false));
            let fallbacks = fallbacks.iter().rev().map(|other| other.name);
            let weakest_first = [ENGLISH].into_iter().chain(fallbacks).chain([language]);

            let mut bundle = Bundle::new_concurrent(vec![id.clone()]);
            // The marks that isolate right-to-left text are drawn as boxes.
            bundle.set_use_isolating(false);
            let chain = Vec::from_iter(weakest_first.map(|language| &messages[language]));
            let by_pack =
                (0..packs.len()).flat_map(|pack| chain.iter().flat_map(move |own| &own[pack]));
            by_pack.for_each(|file| bundle.add_resource_overriding(file.clone()));
            (language.to_owned(), bundle)
        });
        Self { bundles: Arc::new(bundles.collect()), language: ENGLISH.to_owned() }
    }

    /// The same in the language of this name, or else the nearest to a tag such as `de-AT` or
    /// `pt_BR.UTF-8`, or else in English.
    pub(crate) fn speaking(&self, tag: &str) -> Self {
        // A mod's language need not have a valid tag for its name.
        let named = self.languages().find(|language| *language == tag.to_lowercase());
        let wanted = tag.split(['.', '@']).next().and_then(|tag| tag.parse().ok());
        let nearest = || Some(negotiate(&wanted?, self.languages()).first()?.name);
        let language = named.or_else(nearest).unwrap_or(ENGLISH).to_owned();
        Self { bundles: self.bundles.clone(), language }
    }

    pub(crate) fn language(&self) -> &str {
        &self.language
    }

    pub(crate) fn languages(&self) -> impl Iterator<Item = &str> {
        self.bundles.keys().map(String::as_str)
    }

    /// What the language calls itself.
    pub(crate) fn language_name(&self) -> String {
        let id = format!("language-{}", self.language);
        if self.has(&id) { self.get(&id) } else { self.language.clone() }
    }

    pub(crate) fn has(&self, id: &str) -> bool {
        self.bundles[&self.language].has_message(id)
    }

    pub(crate) fn get(&self, id: &str) -> String {
        self.with(id, [])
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

    /// The name of a record, which the packs need no longer have.
    pub(crate) fn name<T: Record>(&self, id: &str) -> String {
        let message = format!("{}-{id}", T::TABLE);
        if self.has(&message) { self.get(&message) } else { id.to_owned() }
    }

    /// The message with its variables filled in. A message that no pack has shows as its id.
    pub(crate) fn with<'a>(
        &self,
        id: &str,
        variables: impl IntoIterator<Item = (&'a str, FluentValue<'a>)>,
    ) -> String {
        let bundle = &self.bundles[&self.language];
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

fn parse_folder(
    pack: &Files,
    language: &str,
    sources: &mut Sources,
    problems: &mut Problems,
) -> Vec<Arc<FluentResource>> {
    let mut parsed = Vec::new();
    for file in sources.read_all(pack, &format!("locales/{language}/"), ".ftl", problems) {
        if let Some(at) = too_deep(sources.text(&file)) {
            problems.add_at(
                sources,
                &[shift(at..at + 1, file.start)],
                &format!("more than {DEEPEST_NESTING} braces and brackets in one message"),
            );
            continue;
        }
        match FluentResource::try_new(sources.text(&file).to_owned()) {
            Ok(messages) => parsed.push(Arc::new(messages)),
            Err((_, errors)) => errors.into_iter().for_each(|error| {
                problems.add_at(sources, &[shift(error.pos, file.start)], &error.kind.to_string())
            }),
        }
    }
    parsed
}

/// Where a message opens one brace or bracket too many. Closing ones are not counted off, because
/// one inside quotes closes nothing.
fn too_deep(text: &str) -> Option<usize> {
    let mut opened = 0;
    let mut start = 0;
    for line in text.split_inclusive('\n') {
        let begins_message = line.split_once('=').is_some_and(|(id, _)| {
            id.starts_with(char::is_alphabetic)
                && id
                    .trim_end()
                    .chars()
                    .all(|letter| letter.is_ascii_alphanumeric() || "_-".contains(letter))
        });
        if begins_message || line.starts_with('#') {
            opened = 0;
        }
        for (at, _) in line.match_indices(['{', '(']).filter(|_| !line.starts_with('#')) {
            opened += 1;
            if opened > DEEPEST_NESTING {
                return Some(start + at);
            }
        }
        start += line.len();
    }
    None
}
