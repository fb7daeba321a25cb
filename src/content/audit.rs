//! The checks that cost more than loading does: pictures, sounds, texts and islands.

use super::{Content, Pack, Problems, Record, Table, art::Art, sounds::Sounds};
use crate::island::{Island, Seed};

/// Seeds that must all give an island.
const TRIAL_SEEDS: [&str; 4] = ["ember", "driftwood", "kindling", "a"];
/// A larger map is tried on one seed only, and only when this size has passed.
const TRIAL_SIZE: u32 = 256;

impl Content {
    /// Loads the packs, and looks for everything that could go wrong with them later.
    pub(crate) fn audit(packs: &[Pack]) -> Result<Self, Problems> {
        let (look, content) = Self::load_in_part(packs);
        let mut problems = content.as_ref().err().cloned().unwrap_or_default();
        if let Some((look, origin)) = look {
            problems.append(Art::bake_look(&look, &origin).err().unwrap_or_default());
            problems.append(Sounds::decode_all(&look, &origin));
        }
        let Ok(content) = content else { return Err(problems) };
        content.find_missing_texts(&mut problems);
        content.try_islands(&mut problems);
        problems.or(content)
    }

    /// What does not stop the game, but may not be what the modders meant.
    pub(crate) fn warnings(&self) -> &Problems {
        &self.origin.conflicts
    }

    fn complain(&self, subject: &str, message: &str, problems: &mut Problems) {
        let place = Vec::from_iter(self.origin.places.get(subject).cloned());
        problems.add_at(&self.origin.sources, &place, &format!("{subject}: {message}"));
    }

    fn find_missing_texts(&self, problems: &mut Problems) {
        fn all<T: Record>(table: &Table<T>) -> Vec<(&str, &str)> {
            table.ids().map(|id| (T::TABLE, table.name(id))).collect()
        }
        let rules = &self.rules;
        let bosses = all(&rules.enemies)
            .into_iter()
            .zip(rules.enemies.values())
            .filter(|(_, kind)| kind.boss.is_some());
        let named = [
            all(&rules.heroes),
            all(&rules.spells),
            all(&rules.passives),
            all(&rules.modes),
            all(&rules.difficulties),
            all(&rules.feats),
            bosses.map(|(name, _)| name).collect(),
        ];
        for (table, name) in named
            .concat()
            .into_iter()
            .filter(|(table, name)| !self.texts.has(&format!("{table}-{name}")))
        {
            let is_sayable =
                name.chars().all(|letter| letter.is_ascii_alphanumeric() || "_-".contains(letter));
            let advice = if is_sayable {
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

    fn try_islands(&self, problems: &mut Problems) {
        let mut sizes: Vec<u32> =
            self.rules.modes.values().iter().map(|mode| mode.map_size).collect();
        sizes.sort_unstable();
        // The smallest and the largest stand for those between.
        let (Some(&smallest), Some(&largest)) = (sizes.first(), sizes.last()) else { return };
        let trials = TRIAL_SEEDS
            .map(|seed| (seed, smallest.min(TRIAL_SIZE)))
            .into_iter()
            .chain([(TRIAL_SEEDS[0], largest)]);
        self.try_these(trials, problems);
    }

    /// The quick part of the check: it tells settings that can give no island at all.
    pub(crate) fn try_an_island(&self) -> Result<(), Problems> {
        let mut problems = Problems::default();
        let size = self.rules.modes[self.rules.defaults.mode].map_size;
        self.try_these([(TRIAL_SEEDS[0], size.min(TRIAL_SIZE))].into_iter(), &mut problems);
        problems.or(())
    }

    fn try_these(
        &self,
        trials: impl Iterator<Item = (&'static str, u32)>,
        problems: &mut Problems,
    ) {
        let mut failures = trials.filter_map(|(seed, size)| {
            Some((size, Island::generate(&self.rules.recipe, &Seed::new(seed), size).err()?))
        });
        if let Some((size, error)) = failures.next() {
            self.complain("island", &format!("at size {size}, {error}"), problems);
        }
    }
}
