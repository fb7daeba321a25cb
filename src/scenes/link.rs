//! The address that gives another player the same run: `?seed=bakoti&hero=mage&climate=glacier&depth=3`.

use std::collections::BTreeMap;

use super::random_seed;
use crate::{
    content::Rules,
    sim::{Run, Setup},
};

const OF_RUN: [&str; 6] = ["seed", "hero", "climate", "depth", "difficulty", "mode"];
const OF_BOT: [&str; 2] = ["bot", "seconds"];
/// In letters.
const LONGEST_VALUE: usize = 64;

pub(crate) fn link_to(run: &Run, rules: &Rules, address: &str) -> String {
    let mode = run.won_in.unwrap_or(run.mode);
    let mut query = form_urlencoded::Serializer::new(String::new());
    query
        .append_pair("seed", &run.seed.to_string())
        .append_pair("hero", rules.heroes.name(run.party[0]))
        .append_pair("climate", rules.climates.name(run.climate))
        .append_pair("depth", &run.depth.to_string());
    if run.difficulty != rules.defaults.difficulty {
        query.append_pair("difficulty", rules.difficulties.name(run.difficulty));
    }
    if mode != rules.defaults.mode {
        query.append_pair("mode", rules.modes.name(mode));
    }
    format!("{address}?{}", query.finish())
}

/// The values that are the game's. Sites add others to a link that passes through them.
pub(crate) struct Link(BTreeMap<&'static str, String>);

impl Link {
    /// `query` is what follows the question mark.
    pub(crate) fn read(query: &str) -> Result<Self, String> {
        let mut values = BTreeMap::new();
        for (key, value) in form_urlencoded::parse(query.as_bytes()) {
            // As a link comes out of a page's source.
            let key = key.trim_start_matches("amp;");
            let known = OF_RUN.into_iter().chain(OF_BOT).find(|it| it.eq_ignore_ascii_case(key));
            let Some(key) = known else { continue };
            if value.chars().count() > LONGEST_VALUE {
                return Err(format!("`{key}` has more than {LONGEST_VALUE} letters"));
            }
            if value.contains(|letter: char| {
                letter.is_control() && !letter.is_whitespace()
                    || letter == char::REPLACEMENT_CHARACTER
            }) {
                return Err(format!("`{key}` is garbled; copy the link again"));
            }
            if values.insert(key, value.trim().to_owned()).is_some_and(|it| it != value.trim()) {
                return Err(format!("`{key}` is given twice"));
            }
        }
        Ok(Self(values))
    }

    pub(crate) fn get(&self, key: &str) -> Option<&str> {
        self.0.get(key).map(String::as_str).filter(|&value| key == "seed" || !value.is_empty())
    }

    pub(crate) fn names_a_run(&self) -> bool {
        OF_RUN.into_iter().any(|key| self.get(key).is_some())
    }

    /// What it leaves out is the default, and a random island.
    pub(crate) fn setup(&self, rules: &Rules) -> Result<Setup, String> {
        let name = |key| self.get(key).map(str::to_owned);
        let depth = self.get("depth").unwrap_or("0");
        let not_a_depth =
            |_| format!("`depth` is a number from 0 to {}, and not `{depth}`", rules.deepest());
        let setup = Setup {
            hero: name("hero"),
            climate: name("climate"),
            difficulty: name("difficulty"),
            mode: name("mode"),
            depth: depth.parse().map_err(not_a_depth)?,
            ..Setup::new(&name("seed").unwrap_or_else(random_seed))
        };
        Run::new(&setup, rules).map(|run| run.setup(rules))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{content::Content, scenes::share_code::read_code};

    #[test]
    fn a_link_gives_the_same_run_however_it_was_passed_on() {
        let rules = Content::shipped().rules;
        let setup = Setup {
            hero: Some("smith".into()),
            difficulty: Some("hard".into()),
            depth: 3,
            ..Setup::new("a&b=#<żó> +")
        };
        let link_of = |setup: &Setup| {
            link_to(&Run::new(setup, &rules).unwrap(), &rules, "https://example.org/fof/")
        };
        let link = link_of(&setup);
        let query = "seed=a%26b%3D%23%3C%C5%BC%C3%B3%3E+%2B&hero=smith&climate=meadow&depth=3&difficulty=hard";
        assert_eq!(link, format!("https://example.org/fof/?{query}"));
        for query in [
            format!("from=mail&{query}&depth=3&"),
            query.replace('&', "&amp;"),
            query.replace("hero", "Hero"),
        ] {
            assert_eq!(
                link_of(&Link::read(&query).unwrap().setup(&rules).unwrap()),
                link,
                "{query}"
            );
        }
        for pasted in [format!("Try <{link}>\r\nnow"), format!("{link}#top")] {
            assert_eq!(link_of(&read_code(&pasted, &rules).unwrap()), link);
        }
        assert!(!Link::read("from=mail&hero=").unwrap().names_a_run());
    }

    #[test]
    fn a_bad_value_is_refused_with_its_cause() {
        let rules = Content::shipped().rules;
        for (query, cause) in [
            ("hero=<b>", "no hero `<b>`"),
            ("depth=-1", "not `-1`"),
            ("depth=99", "no depth 99"),
            ("seed=a&seed=b", "given twice"),
            ("seed=%FF", "garbled"),
            (&format!("seed={}", "a".repeat(65)), "more than 64"),
        ] {
            let refusal = Link::read(query).and_then(|link| link.setup(&rules)).err().unwrap();
            assert!(refusal.contains(cause), "{refusal}");
        }
    }
}
