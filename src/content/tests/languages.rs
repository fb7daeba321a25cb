use std::collections::{BTreeMap, BTreeSet};

use bevy::text::cosmic_text::ttf_parser::Face;

use super::*;

fn languages() -> Vec<String> {
    Content::shipped().texts.languages().map(|language| language.to_string()).collect()
}

fn source(language: &str) -> String {
    let files = Pack::built_in_files()
        .into_iter()
        .filter(|(path, _)| path.starts_with(format!("locales/{language}")));
    files.map(|(_, bytes)| str::from_utf8(bytes).unwrap()).collect()
}

/// Each message's id, with its variables.
fn messages(language: &str) -> BTreeMap<String, BTreeSet<String>> {
    let mut messages = BTreeMap::<_, BTreeSet<_>>::new();
    let mut id = String::new();
    for line in source(language).lines().filter(|line| !line.starts_with('#')) {
        if line.starts_with(char::is_alphabetic) {
            id = line
                .split(' ')
                .next()
                .unwrap()
                .replace(&format!("language-{language}"), "language");
        }
        let variables = line
            .split('$')
            .skip(1)
            .map(|rest| rest.chars().take_while(char::is_ascii_alphabetic).collect::<String>());
        messages.entry(id.clone()).or_default().extend(variables);
    }
    messages.remove("");
    messages
}

#[test]
fn every_message_is_in_every_language_with_the_same_variables() {
    let languages = languages();
    assert!(
        ["de", "en", "pl", "ru"].iter().all(|&released| languages.iter().any(|it| it == released))
    );
    let english = messages("en");
    assert!(english.contains_key("language"));
    for language in languages {
        let own = messages(&language);
        let odd = Vec::from_iter(
            english.keys().chain(own.keys()).filter(|id| english.get(*id) != own.get(*id)),
        );
        assert!(odd.is_empty(), "{language}: {odd:?}");
    }
}

#[test]
fn the_font_has_every_letter() {
    let font = Face::parse(fonts::BUILT_IN, 0).unwrap();
    let texts = String::from_iter(languages().iter().map(|language| source(language)));
    for letter in (texts + "‹›×–…").chars().filter(|letter| !letter.is_control()) {
        assert!(font.glyph_index(letter).is_some(), "{letter:?}");
    }
}

#[test]
fn plurals_follow_the_language() {
    for language in ["pl", "ru"] {
        let texts = Content::shipped().texts.speaking(language);
        let form = |seconds: u32| {
            texts
                .with("hud-tide-coming", [("seconds", seconds.into())])
                .replace(char::is_numeric, "")
        };
        assert!(
            form(1) != form(2) && form(2) != form(5) && form(2) == form(22) && form(5) == form(12),
            "{language}"
        );
    }
}

#[test]
fn the_system_language_is_matched_and_what_is_not_translated_is_english() {
    let texts = over_base(&[&pack_of(&[
        ("locales/en/a.ftl", b"spell-oil = Lard"),
        ("locales/fr/a.ftl", b"menu-play = Jouer"),
    ])])
    .unwrap()
    .texts;
    assert_eq!(
        ["de-AT", "ru_RU.UTF-8", "C", "ja", ""]
            .map(|tag| texts.speaking(tag).language().to_owned()),
        ["de", "ru", "en", "en", "en"]
    );
    let french = texts.speaking("fr");
    let german = texts.speaking("de");
    assert_eq!(
        [french.get("menu-play"), french.get("menu-quit"), german.get("spell-oil")],
        ["Jouer", "Quit", "Lard"]
    );
}

#[test]
fn a_regional_language_falls_back_to_its_own_and_any_folder_name_can_be_chosen() {
    let texts = over_base(&[&pack_of(&[
        ("locales/de-AT/a.ftl", b"menu-play = Gemma"),
        ("locales/de-CH/a.ftl", b"menu-quit = Tschau"),
        ("locales/pt_BR/a.ftl", b"menu-play = Jogar"),
        ("locales/piratespeak/a.ftl", b"menu-play = Arr"),
    ])])
    .unwrap()
    .texts;
    let german = Content::shipped().texts.speaking("de");
    assert_eq!(texts.speaking("de-AT").get("menu-quit"), german.get("menu-quit"));
    assert_eq!(
        ["de_AT", "de-DE", "pt-BR", "pt", "piratespeak"]
            .map(|tag| texts.speaking(tag).get("menu-play")),
        ["Gemma", &german.get("menu-play"), "Jogar", "Jogar", "Arr"]
    );
}

#[test]
fn every_stat_and_action_has_its_text() {
    let stats = rules::Stat::all().map(|stat| format!("stat-{stat:?}"));
    let bindings = crate::settings::Bindings::default();
    for id in bindings.iter().map(|(action, _)| format!("action-{action:?}")).chain(stats) {
        assert!(Content::shipped().texts.has(&id.to_lowercase()), "{id}");
    }
}
