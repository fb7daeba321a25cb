//! The checks that cost more than loading does: pictures, sounds, texts and islands.

use std::sync::Arc;

use super::{
    Cache, Content, Id, Pack, Problems, Reading, Rules, Trust, advice,
    art::Drawing,
    problem::nearest,
    rules::{Climate, EnemyKind, Geography},
    sounds::Sounds,
    table::Record,
};
use crate::island::{Island, Seed};

/// Seeds that must all give an island.
const TRIAL_SEEDS: [&str; 4] = ["ember", "driftwood", "kindling", "a"];
/// A larger map is tried on one seed only, and only when this size has passed.
const TRIAL_SIZE: u32 = 256;

impl Content {
    /// Loads the packs, and looks for everything that could go wrong with them later.
    pub(crate) fn audit(packs: &[Pack]) -> Result<Self, Problems> {
        let Reading { look, whole } = Reading::of(packs);
        let cache = Cache::default();
        let mut problems = whole.as_ref().err().cloned().unwrap_or_default();
        let drawing = look.and_then(|(look, origin)| {
            let drawing = Drawing::new(&look, &origin, &cache, Trust::Nothing)
                .map_err(|it| problems.append(it));
            problems.append(
                Sounds::decode_effects(&look, &origin, &cache, Trust::Nothing)
                    .err()
                    .unwrap_or_default(),
            );
            drawing.ok()
        });
        let Ok(mut content) = whole else { return Err(problems) };
        content.find_missing_texts(&mut problems);
        content.try_islands(&cache, &mut problems);
        // It takes a second, which a refusal should not wait for.
        if problems.is_empty() {
            problems = Sounds::try_loops(&content.look, &content.origin);
        }
        if let Some(Drawing { warnings: of_art, fonts, .. }) = drawing {
            let mut warnings = content.warnings().clone();
            warnings.append(of_art);
            advice::files::find_unused(&content.look, &content.origin, &mut warnings);
            advice::texts::review(&content, &fonts, &mut warnings);
            content.warnings = Arc::new(warnings);
        }
        problems.or(content)
    }

    fn complain(&self, subject: &str, message: &str, problems: &mut Problems) {
        let place = Vec::from_iter(self.origin.places.get(subject).cloned());
        problems.add_at(&self.origin.sources, &place, &format!("{subject}: {message}"));
    }

    fn find_missing_texts(&self, problems: &mut Problems) {
        let rules = &self.rules;
        let needs_name = |table, name: &str| {
            table != EnemyKind::TABLE
                || rules.enemies.find(name).is_ok_and(|kind| rules.enemies[kind].boss.is_some())
        };
        let has_name = |table, name: &str| self.texts.has(&format!("{table}-{name}"));
        for table in Rules::NAMED {
            let names = rules.catalogue.names(table);
            for name in names.iter().filter(|it| needs_name(table, it) && !has_name(table, it)) {
                if problems.is_full() {
                    return;
                }
                let named = names.iter().map(String::as_str).filter(|it| has_name(table, it));
                let is_sayable = name
                    .chars()
                    .all(|letter| letter.is_ascii_alphanumeric() || "_-".contains(letter));
                let advice = if let Some(meant) = nearest(name, named).filter(|_| is_sayable) {
                    format!(
                        "did you mean `{meant}`? If not, add `{table}-{name} = …` in locales/en"
                    )
                } else if is_sayable {
                    format!("add the line `{table}-{name} = …` to a file in locales/en")
                } else {
                    "an id that needs a text may have only the letters a to z, digits, `_` and `-`"
                        .to_owned()
                };
                self.complain(
                    &format!("{table}.{name}"),
                    &format!("the text of its name is missing; {advice}"),
                    problems,
                );
            }
        }
    }

    fn try_islands(&self, cache: &Cache, problems: &mut Problems) {
        let mut sizes: Vec<u32> =
            self.rules.modes.values().iter().map(|mode| mode.map_size).collect();
        sizes.sort_unstable();
        // The smallest and the largest stand for those between.
        let (Some(&smallest), Some(&largest)) = (sizes.first(), sizes.last()) else { return };
        let trials = TRIAL_SEEDS
            .map(|seed| (seed, smallest.min(TRIAL_SIZE)))
            .into_iter()
            .chain([(TRIAL_SEEDS[0], largest)]);
        // A large map is slow, so it is tried in one climate.
        self.try_these(self.rules.default_climate, trials, cache, problems);
        for climate in self.rules.climates.ids().filter(|&it| it != self.rules.default_climate) {
            let trials = TRIAL_SEEDS.map(|seed| (seed, smallest.min(TRIAL_SIZE)));
            if problems.is_empty() {
                self.try_these(climate, trials.into_iter(), cache, problems);
            }
        }
    }

    /// The quick part of the check: it tells settings that can give no island at all.
    pub(crate) fn try_an_island(&self, cache: &Cache) -> Result<(), Problems> {
        let mut problems = Problems::default();
        let size = self.rules.modes[self.rules.defaults.mode].map_size;
        self.try_these(
            self.rules.default_climate,
            [(TRIAL_SEEDS[0], size.min(TRIAL_SIZE))].into_iter(),
            cache,
            &mut problems,
        );
        problems.or(())
    }

    fn try_these(
        &self,
        climate: Id<Climate>,
        trials: impl Iterator<Item = (&'static str, u32)>,
        cache: &Cache,
        problems: &mut Problems,
    ) {
        let Geography { recipe, is_plain, .. } = &self.rules.geographies[climate];
        let subject = if *is_plain {
            "island".into()
        } else {
            format!("climate.{}", self.rules.climates.name(climate))
        };
        let mut failures = trials.filter_map(|(seed, size)| {
            let trial = cache.islands.get_or_make((format!("{recipe:?}"), seed, size), || {
                let island = Island::generate(recipe, &Seed::new(seed), size);
                island.map(drop).map_err(|error| error.to_string())
            });
            Some((size, trial.err()?))
        });
        if let Some((size, error)) = failures.next() {
            self.complain(&subject, &format!("at size {size}, {error}"), problems);
        }
    }
}
