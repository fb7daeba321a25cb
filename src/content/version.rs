//! The versions of packs, and the ranges of them that a mod can ask for.

use std::{collections::BTreeMap, fmt};

use schemars::JsonSchema;
use semver::VersionReq;
use serde::{Deserialize, Deserializer, de};

/// As a modder writes it: `1.2.0`, `1.10`, `v2` or `3 beta`.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, serde::Serialize, JsonSchema)]
#[serde(transparent)]
pub(crate) struct Version(String);

impl Version {
    /// What it is ordered by. Unless it is strict SemVer, only its first three numbers count.
    pub(super) fn precedence(&self) -> Option<semver::Version> {
        semver::Version::parse(self.0.trim().trim_start_matches('v')).ok().or_else(|| {
            let runs = self.0.split(|letter: char| !letter.is_ascii_digit());
            let mut numbers = runs.filter_map(|digits| digits.parse().ok());
            let major = numbers.next()?;
            let [minor, patch] = [(); 2].map(|()| numbers.next().unwrap_or(0));
            Some(semver::Version::new(major, minor, patch))
        })
    }

    /// A pre-release counts as the release that it leads to.
    pub(super) fn is_in(&self, range: &VersionReq) -> bool {
        let fits = |it: semver::Version| {
            range.matches(&it) || range.matches(&semver::Version::new(it.major, it.minor, it.patch))
        };
        *range == VersionReq::STAR || self.precedence().is_some_and(fits)
    }
}

impl fmt::Display for Version {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0)
    }
}

/// The ids of other packs, each with the versions that will do.
#[derive(Clone, Default)]
pub(super) struct Requirements(pub(super) BTreeMap<String, VersionReq>);

impl<'de> Deserialize<'de> for Requirements {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(untagged, expecting = "write it as `requires = { other-mod = \">=1.2\" }`")]
        enum Written {
            Table(BTreeMap<String, String>),
            /// Of ids, each perhaps followed by a range that begins with a sign.
            List(Vec<String>),
        }
        let pairs = match Written::deserialize(input)? {
            Written::Table(table) => Vec::from_iter(table),
            Written::List(list) => Vec::from_iter(list.iter().map(|entry| {
                let entry = entry.trim();
                let end = entry.find(['<', '>', '=', '^', '~', '*']).unwrap_or(entry.len());
                (entry[..end].trim().to_owned(), entry[end..].to_owned())
            })),
        };
        let parsed = pairs.into_iter().map(|(id, range)| match range.trim() {
            "" => Ok((id, VersionReq::STAR)),
            range => range.parse().map(|range| (id.clone(), range)).map_err(|error| {
                de::Error::custom(format!(
                    "`{range}` is no range of versions of `{id}` ({error}); write `*`, `1.2` or `>=1.2, <3`"
                ))
            }),
        });
        parsed.collect::<Result<_, _>>().map(Self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn versions_are_ordered_by_their_numbers_however_they_are_written() {
        let rising = ["", "0.9", "1", "v1.2", "1.9", "1.10.0-rc.1", "1.10", "1.10.1.7", "2 beta"];
        let rising = rising.map(|text| Version(text.into()));
        assert!(rising.is_sorted_by(|a, b| a.precedence() < b.precedence()));
        let range = ">=1.2, <2".parse().unwrap();
        assert_eq!(rising.iter().filter(|version| version.is_in(&range)).count(), 5);
        assert!(rising[0].is_in(&VersionReq::STAR));
    }
}
