//! Every text that the player reads, through Fluent.

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};

use super::{Id, Pack, Problems, Record, Table, document::shift, problem::Sources};

pub(crate) struct Texts(FluentBundle<FluentResource>);

impl Texts {
    /// A later pack's message replaces an earlier one with the same id.
    pub(super) fn load(packs: &[Pack], problems: &mut Problems) -> Self {
        let mut bundle = FluentBundle::new_concurrent("en".parse().into_iter().collect());
        // The marks that isolate right-to-left text are drawn as boxes.
        bundle.set_use_isolating(false);
        let mut sources = Sources::default();
        for pack in packs {
            for file in sources.read_all(pack, "locales/en", "ftl", problems) {
                match FluentResource::try_new(sources.text(&file).to_owned()) {
                    Ok(messages) => bundle.add_resource_overriding(messages),
                    Err((_, errors)) => errors.into_iter().for_each(|error| {
                        let place = shift(error.pos, file.start);
                        problems.add(sources.report(&error.kind.to_string(), &[place]));
                    }),
                }
            }
        }
        Self(bundle)
    }

    pub(crate) fn get(&self, id: &str) -> String {
        self.with(id, [])
    }

    /// A record's name and a sentence about it: the messages `TABLE-id` and `TABLE-id-about`. A mod
    /// may leave them out; then the id is the name.
    pub(crate) fn describe<T: Record>(&self, table: &Table<T>, id: Id<T>) -> (String, String) {
        let name = format!("{}-{}", T::TABLE, table.name(id));
        let or = |message: &str, fallback: &str| {
            if self.0.has_message(message) { self.get(message) } else { fallback.to_owned() }
        };
        (or(&name, table.name(id)), or(&format!("{name}-about"), ""))
    }

    /// The message with its variables filled in. A message that no pack has shows as its id.
    pub(crate) fn with<const N: usize>(
        &self,
        id: &str,
        variables: [(&str, FluentValue); N],
    ) -> String {
        let Some(pattern) = self.0.get_message(id).and_then(|message| message.value()) else {
            return id.to_owned();
        };
        let variables = FluentArgs::from_iter(variables);
        self.0.format_pattern(pattern, Some(&variables), &mut Vec::new()).into_owned()
    }
}
