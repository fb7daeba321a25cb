//! The short code that gives another player the same run: `fof/mage/glacier/3/bakoti`.
//!
//! A difficulty or a mode other than the default follows the depth, as in `3+hard+endless`. The seed comes last,
//! because it may be any text.

use super::link::Link;
use crate::{
    content::Rules,
    sim::{Run, Setup},
};

const MARK: &str = "fof/";

#[derive(Debug, PartialEq)]
pub(crate) enum CodeError {
    /// The text has no code in it.
    Missing,
    CutShort,
    /// With what the packs lack.
    Unknown(String),
}

pub(crate) fn code_of(run: &Run, rules: &Rules) -> String {
    let mode = run.won_in.unwrap_or(run.mode);
    let mut depth = run.depth.to_string();
    if run.difficulty != rules.defaults.difficulty || mode != rules.defaults.mode {
        depth +=
            &format!("+{}+{}", rules.difficulties.name(run.difficulty), rules.modes.name(mode));
    }
    let [hero, climate] = [rules.heroes.name(run.party[0]), rules.climates.name(run.climate)];
    format!("{MARK}{hero}/{climate}/{depth}/{}", run.seed)
}

/// As people pass it on: perhaps after some words, in quotes, with a capital, or with more lines below.
pub(crate) fn read_code(text: &str, rules: &Rules) -> Result<Setup, CodeError> {
    if let Some(query) = query_in(text) {
        return Link::read(query).and_then(|link| link.setup(rules)).map_err(CodeError::Unknown);
    }
    let start = text.to_ascii_lowercase().find(MARK).ok_or(CodeError::Missing)?;
    let code = text[start + MARK.len()..].lines().next().unwrap_or_default();
    let closing = match text[..start].chars().next_back() {
        Some(quote @ ('"' | '\'' | '`')) => Some(quote),
        Some('“') => Some('”'),
        Some('„') => Some('“'),
        Some('«') => Some('»'),
        _ => None,
    };
    let code = closing.and_then(|quote| code.rsplit_once(quote)).map_or(code, |(code, _)| code);

    let [hero, climate, depth, seed] = Vec::from_iter(code.splitn(4, '/'))[..] else {
        return Err(CodeError::CutShort);
    };
    let mut choices = depth.split('+').map(str::trim);
    let setup = Setup {
        hero: Some(hero.trim().into()),
        climate: Some(climate.trim().into()),
        depth: choices.next().and_then(|it| it.parse().ok()).ok_or(CodeError::CutShort)?,
        difficulty: choices.next().map(str::to_owned),
        mode: choices.next().map(str::to_owned),
        ..Setup::new(seed)
    };
    Run::new(&setup, rules).map(|run| run.setup(rules)).map_err(CodeError::Unknown)
}

/// A link will do for a code.
fn query_in(text: &str) -> Option<&str> {
    let (_, address) = text.split_once("://").filter(|(before, _)| !before.contains(MARK))?;
    let address = address
        .split(|letter: char| letter.is_whitespace() || "#>)\"'`".contains(letter))
        .next()?;
    address.split_once('?').map(|(_, query)| query).filter(|query| query.contains("seed="))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::Content;

    #[test]
    fn a_code_gives_the_same_run_however_it_was_passed_on() {
        let rules = Content::shipped().rules;
        let plain = Setup {
            hero: Some("smith".into()),
            climate: Some("marsh".into()),
            depth: 3,
            ..Setup::new("bakoti")
        };
        let odd = Setup { difficulty: Some("hard".into()), ..Setup::new("a/b + \"żółć\"") };
        for (setup, code) in [
            (plain, "fof/smith/marsh/3/bakoti"),
            (odd, "fof/mage/meadow/0+hard+standard/a/b + \"żółć\""),
        ] {
            assert_eq!(code_of(&Run::new(&setup, &rules).unwrap(), &rules), code);
            let capital = code.replacen('f', "F", 1);
            for text in [
                format!(" {code} \r\n"),
                format!("Try `{code}`!"),
                format!("„{code}“"),
                format!("\u{feff}{capital}\nbye"),
            ] {
                let read = Run::new(&read_code(&text, &rules).unwrap(), &rules).unwrap();
                assert_eq!(code_of(&read, &rules), code, "{text}");
            }
        }
    }

    #[test]
    fn a_bad_code_is_refused_with_its_cause() {
        let rules = Content::shipped().rules;
        let refusal = |text| read_code(text, &rules).err().unwrap();
        assert_eq!(["bakoti", ""].map(refusal), [CodeError::Missing, CodeError::Missing]);
        assert_eq!(
            ["fof/mage/mea", "fof/mage/meadow/-1/a"].map(refusal),
            [CodeError::CutShort, CodeError::CutShort]
        );
        for (text, cause) in
            [("fof/knight/meadow/0/a", "no hero `knight`"), ("fof/mage/meadow/99/a", "no depth 99")]
        {
            assert!(
                matches!(refusal(text), CodeError::Unknown(words) if words.contains(cause)),
                "{text}"
            );
        }
    }
}
