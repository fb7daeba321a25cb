//! Texts that are never shown, or not as they are written.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{
    Comment, Entry, Expression, InlineExpression, Message, Pattern, PatternElement,
};

use crate::content::{
    Content, Problems, Record, Rules,
    fonts::Fonts,
    locales::{LocaleFile, Locales, language_key},
    origin::first_advised,
    problem::nearest,
    rules::{Climate, Pickup, Prop, Site, Terrain},
    texts::{ENGLISH, LONGEST_MESSAGE, NUMBER},
};

/// The messages that a climate may word in its own way.
const BY_CLIMATE: [&str; 8] = [
    "hint-land",
    "hint-tide",
    "hud-boss-comes",
    "hud-high-tide",
    "hud-tide-coming",
    "hud-tide-rising",
    "map-flood",
    "map-summit",
];

/// What a text is made of. Each part is borrowed from its file.
#[derive(Clone, Copy)]
enum Part<'a> {
    Words(&'a str),
    Variable(&'a str),
    Function(&'a str),
    Message(&'a str),
    Term(&'a str),
}

struct Review<'a> {
    locales: &'a Locales,
    /// The id of each text that the game asks for, and the variables that it gives it.
    asked: BTreeMap<String, BTreeSet<&'a str>>,
    /// Messages that other texts take in.
    quoted: BTreeSet<&'a str>,
    messages: BTreeSet<&'a str>,
    terms: BTreeSet<&'a str>,
    warnings: &'a mut Problems,
}

pub(in crate::content) fn review(content: &Content, fonts: &Fonts, warnings: &mut Problems) {
    let locales = &content.origin.locales;
    let mut review = Review::new(content, warnings);
    let can_show = fonts.coverage();
    let mut seen = BTreeSet::new();
    let first = first_advised(content.origin.layers.len());
    for file in locales.files.iter().filter(|file| file.layer >= first) {
        let is_tag =
            file.language.split('-').next().is_some_and(|code| matches!(code.len(), 2 | 3));
        if let Some(first) = file.messages.entries().find_map(id_of).filter(|_| !is_tag) {
            let message = format!(
                "`{}` is no language's tag, so these texts are a language of their own; to add to \
                 one, name the folder `de`, `pt-BR` or the like",
                file.language
            );
            review.warn(file, first, &message);
        }
        for entry in file.messages.entries() {
            let Some(id) = id_of(entry).filter(|_| !review.warnings.is_full()) else { continue };
            if let Entry::Message(message) = entry {
                if !seen.insert((file.layer, &file.language, id)) {
                    review.warn(file, id, &format!("`{id}` is written twice; the later one wins"));
                }
                review.check_message(file, message);
            }
            review.check_parts(file, id, &parts_of(entry), &can_show);
        }
    }
}

impl<'a> Review<'a> {
    fn new(content: &'a Content, warnings: &'a mut Problems) -> Self {
        let locales = &content.origin.locales;
        let mut asked = built_in_texts(locales);
        for table in Rules::NAMED {
            let names = content.rules.catalogue.names(table);
            let ids =
                names.iter().flat_map(|it| ["", "-about"].map(|end| format!("{table}-{it}{end}")));
            asked.extend(ids.map(|id| (id, BTreeSet::new())));
        }
        // A card or the results name these if a text does.
        for table in [Pickup::TABLE, Site::TABLE, Terrain::TABLE, Prop::TABLE] {
            let names = content.rules.catalogue.names(table);
            asked.extend(names.iter().map(|it| (format!("{table}-{it}"), BTreeSet::new())));
        }
        for table in [Site::TABLE, Terrain::TABLE] {
            let names = content.rules.catalogue.names(table);
            asked.extend(names.iter().map(|it| (format!("{table}-{it}-about"), BTreeSet::new())));
        }
        for climate in content.rules.catalogue.names(Climate::TABLE).iter() {
            for message in BY_CLIMATE {
                let given = asked.get(message).cloned().unwrap_or_default();
                asked.insert(format!("climate-{climate}-{message}"), given);
            }
        }
        let [mut quoted, mut messages, mut terms] = [const { BTreeSet::new() }; 3];
        for entry in locales.files.iter().flat_map(|file| file.messages.entries()) {
            let defined = if matches!(entry, Entry::Term(_)) { &mut terms } else { &mut messages };
            defined.extend(id_of(entry));
            quoted.extend(parts_of(entry).into_iter().filter_map(|part| match part {
                Part::Message(id) => Some(id),
                _ => None,
            }));
        }
        Self { locales, asked, quoted, messages, terms, warnings }
    }

    fn warn(&mut self, file: &LocaleFile, at: &str, message: &str) {
        self.warnings.warn_at(&self.locales.sources, &[file.place_of(at)], message);
    }

    fn check_message(&mut self, file: &LocaleFile, message: &Message<&str>) {
        let id = message.id.name;
        if self.quoted.contains(id) {
            return;
        }
        for name in message.attributes.iter().map(|attribute| attribute.id.name) {
            let text = format!("the game reads no attributes; write `{id}-{name} = …`");
            self.warn(file, name, &text);
        }
        if let Some(language) = id.strip_prefix("language-") {
            let own = &file.language;
            if language_key(language) != *own {
                self.warn(file, id, &format!("this language's name must be `language-{own}`"));
            }
        } else if !self.asked.contains_key(id) && !id.starts_with("button-") {
            let cure = match nearest(id, self.asked.keys().map(String::as_str)) {
                Some(meant) => format!("did you mean `{meant}`?"),
                None => {
                    "the game's own ids are in `assets/locales/en`, and a record's is `KIND-ID`"
                        .into()
                }
            };
            self.warn(file, id, &format!("nothing uses the text `{id}`; {cure}"));
        }
    }

    fn check_parts(
        &mut self,
        file: &LocaleFile,
        id: &str,
        parts: &[Part],
        can_show: impl Fn(char) -> bool,
    ) {
        for &part in parts {
            let (at, message) = match part {
                Part::Variable(name)
                    if let Some(given) = self.asked.get(id).filter(|it| !it.contains(name)) =>
                {
                    let given = Vec::from_iter(given.iter().map(|name| format!("`${name}`")));
                    let given = if given.is_empty() { "none".into() } else { given.join(", ") };
                    (name, format!("`{id}` is not given `${name}`; its variables are {given}"))
                }
                Part::Function(name) if name != NUMBER => {
                    (name, format!("there is no function `{name}`; the only one is `{NUMBER}`"))
                }
                Part::Message(name) if !self.messages.contains(name) => {
                    (name, format!("there is no text `{name}`; a variable is written `${name}`"))
                }
                Part::Term(name) if !self.terms.contains(name) => {
                    (name, format!("there is no term `-{name}`; define it, or mend its name"))
                }
                Part::Words(words) if words.chars().count() > LONGEST_MESSAGE => {
                    (id, format!("`{id}` is cut after {LONGEST_MESSAGE} letters; shorten it"))
                }
                _ => continue,
            };
            self.warn(file, at, &message);
        }
        let letters = parts.iter().flat_map(|part| match part {
            Part::Words(words) => words.chars(),
            _ => "".chars(),
        });
        let boxes =
            String::from_iter(letters.filter(|&it| !it.is_control() && !can_show(it)).take(8));
        if !boxes.is_empty() {
            let message = format!(
                "no font has the letters \"{boxes}\" of `{id}`, so they show as boxes; put a font \
                 that has them in the folder `fonts`"
            );
            self.warn(file, id, &message);
        }
    }
}

/// The built-in English texts. Each is given the variables that it uses, and those that its comment or
/// the heading above it names.
fn built_in_texts(locales: &Locales) -> BTreeMap<String, BTreeSet<&str>> {
    fn named_in<'a>(comment: &Comment<&'a str>) -> Vec<&'a str> {
        let rests = comment.content.iter().flat_map(|line| line.split('$').skip(1));
        rests.filter_map(|rest| rest.split(|it: char| !it.is_alphabetic()).next()).collect()
    }
    let mut texts = BTreeMap::new();
    for file in locales.files.iter().filter(|file| file.layer == 0 && file.language == ENGLISH) {
        let mut of_group = Vec::new();
        // Parsed again, because a bundle's parser drops the comments.
        let whole = fluent_syntax::parser::parse(file.messages.source());
        for entry in &whole.unwrap_or_else(|(sound, _)| sound).body {
            match entry {
                Entry::GroupComment(heading) => of_group = named_in(heading),
                Entry::Message(message) => {
                    let used = parts_of(entry).into_iter().filter_map(|part| match part {
                        Part::Variable(name) => Some(name),
                        _ => None,
                    });
                    let noted = message.comment.iter().flat_map(named_in);
                    let given = used.chain(noted).chain(of_group.iter().copied());
                    texts.insert(message.id.name.to_owned(), given.collect());
                }
                _ => {}
            }
        }
    }
    texts
}

fn id_of<'a>(entry: &Entry<&'a str>) -> Option<&'a str> {
    match entry {
        Entry::Message(message) => Some(message.id.name),
        Entry::Term(term) => Some(term.id.name),
        _ => None,
    }
}

fn parts_of<'a>(entry: &Entry<&'a str>) -> Vec<Part<'a>> {
    let (value, attributes) = match entry {
        Entry::Message(message) => (message.value.as_ref(), &message.attributes[..]),
        Entry::Term(term) => (Some(&term.value), &term.attributes[..]),
        _ => (None, &[][..]),
    };
    let patterns = value.into_iter().chain(attributes.iter().map(|attribute| &attribute.value));
    patterns.flat_map(parts_of_pattern).collect()
}

fn parts_of_pattern<'a>(pattern: &Pattern<&'a str>) -> Vec<Part<'a>> {
    let each = pattern.elements.iter().flat_map(|element| match element {
        PatternElement::TextElement { value } => vec![Part::Words(value)],
        PatternElement::Placeable { expression } => parts_of_expression(expression),
    });
    each.collect()
}

fn parts_of_expression<'a>(expression: &Expression<&'a str>) -> Vec<Part<'a>> {
    match expression {
        Expression::Inline(inline) => parts_of_inline(inline),
        Expression::Select { selector, variants } => {
            let of_variants = variants.iter().flat_map(|variant| parts_of_pattern(&variant.value));
            parts_of_inline(selector).into_iter().chain(of_variants).collect()
        }
    }
}

fn parts_of_inline<'a>(inline: &InlineExpression<&'a str>) -> Vec<Part<'a>> {
    match inline {
        InlineExpression::StringLiteral { value } | InlineExpression::NumberLiteral { value } => {
            vec![Part::Words(value)]
        }
        InlineExpression::VariableReference { id } => vec![Part::Variable(id.name)],
        InlineExpression::MessageReference { id, .. } => vec![Part::Message(id.name)],
        InlineExpression::TermReference { id, .. } => vec![Part::Term(id.name)],
        InlineExpression::FunctionReference { id, arguments } => {
            let of_arguments = arguments.positional.iter().flat_map(parts_of_inline);
            of_arguments.chain([Part::Function(id.name)]).collect()
        }
        InlineExpression::Placeable { expression } => parts_of_expression(expression),
    }
}
