//! Makes the JSON Schemas and `docs/fields.md` from the types, and checks that the committed ones are
//! current. `UPDATE_REFERENCE=1 cargo test --lib schema` rewrites them.

use std::{fmt::Write, fs, path::Path};

use schemars::{JsonSchema, generate::SchemaSettings};
use serde_json::{Value, json};

use super::{Manifest, Record, look::*, rules::*};
use crate::island::Shape;

const PREFACE: &str = "# Fields

Every table that a [pack](modding.md) can hold. Lengths are in tiles, times in seconds and speeds in
tiles a second. A share is a number from 0 to 1. A field with no default is needed in a new record,
and a mod that changes a record gives only the fields that differ.

A test makes this page and the schemas in `assets/schemas` from the types in `src/content`. To
rewrite them, run `UPDATE_REFERENCE=1 cargo test --lib schema`.
";

fn schema<T: JsonSchema>() -> Value {
    let settings = SchemaSettings::draft07()
        .with(|settings| (settings.inline_subschemas, settings.meta_schema) = (true, None));
    settings.into_generator().into_root_schema_for::<T>().to_value()
}

fn records<T: Record + JsonSchema>() -> (&'static str, Value) {
    (T::TABLE, json!({ "type": "object", "additionalProperties": schema::<T>() }))
}

fn with_look<T: Record + JsonSchema, L: JsonSchema>() -> (&'static str, Value) {
    let (table, mut all) = records::<T>();
    let look = &mut all["additionalProperties"]["properties"]["look"];
    *look = schema::<L>();
    look["description"] = "What is only seen and heard.".into();
    (table, all)
}

fn tables() -> Vec<(&'static str, Value)> {
    vec![
        with_look::<EnemyKind, FigureLook>(),
        with_look::<Attack, AttackLook>(),
        records::<Wave>(),
        ("horde", schema::<HordeRules>()),
        with_look::<HeroKind, FigureLook>(),
        with_look::<Spell, SpellLook>(),
        with_look::<Passive, PassiveLook>(),
        with_look::<Charm, CharmLook>(),
        with_look::<Tag, CharmLook>(),
        with_look::<Status, StatusLook>(),
        ("growth", schema::<GrowthRules>()),
        with_look::<Pickup, ThingLook>(),
        with_look::<Site, SiteLook>(),
        with_look::<Climate, ClimateLook>(),
        with_look::<Event, EventLook>(),
        with_look::<Modifier, ModifierLook>(),
        ("dealing", schema::<DealingRules>()),
        with_look::<Depth, CharmLook>(),
        records::<Feat>(),
        ("scoring", schema::<ScoringRules>()),
        records::<Mode>(),
        records::<Difficulty>(),
        ("defaults", schema::<Defaults>()),
        ("island", schema::<Shape>()),
        with_look::<Terrain, TerrainLook>(),
        with_look::<Prop, PropLook>(),
        ("fire", schema::<FireRules>()),
        ("wind", schema::<WindRules>()),
        records::<Tide>(),
        ("combat", schema::<CombatRules>()),
        ("casting", schema::<CastingRules>()),
        ("steering", schema::<SteeringRules>()),
        ("burning", schema::<BurningRules>()),
        ("spawning", schema::<SpawningRules>()),
        ("loot", schema::<LootRules>()),
        ("triggering", schema::<TriggeringRules>()),
        ("party", schema::<PartyRules>()),
        records::<Sprite>(),
        records::<Icon>(),
        records::<Emitter>(),
        records::<Sound>(),
        records::<Daylight>(),
        ("camera", schema::<CameraLook>()),
        ("sea", schema::<SeaLook>()),
        ("flames", schema::<FireLook>()),
        ("map", schema::<MapLook>()),
        ("effects", schema::<Effects>()),
        ("theme", schema::<Theme>()),
        ("audio", schema::<Audio>()),
        ("feel", schema::<Feel>()),
        ("moments", schema::<MomentLooks>()),
        ("seats", schema::<SeatLooks>()),
    ]
}

/// Drops what would mislead an editor, and writes numbers as an `f32` prints them.
fn tidy(value: &mut Value, is_patch: bool) {
    match value {
        Value::Object(entries) => {
            entries.retain(|key, value| match key.as_str() {
                "required" => !is_patch,
                "title" => !value.is_string(),
                // "Never" and "no limit" are not values that can be written.
                "default" => !value.is_null() && value.as_f64().is_none_or(|number| number < 1e7),
                _ => true,
            });
            // A mod may write `{ append = [...] }` for a list.
            if let Some(kind) = entries.get_mut("type").filter(|kind| is_patch && **kind == "array")
            {
                *kind = json!(["array", "object"]);
            }
            entries.values_mut().for_each(|value| tidy(value, is_patch));
        }
        Value::Array(items) => items.iter_mut().for_each(|item| tidy(item, is_patch)),
        Value::Number(number) => {
            *number = (number.as_f64().unwrap() as f32).to_string().parse().unwrap()
        }
        Value::String(text) => *text = text.replace('\n', " "),
        _ => {}
    }
}

fn file(mut schema: Value, is_patch: bool) -> String {
    tidy(&mut schema, is_patch);
    schema["$schema"] = "http://json-schema.org/draft-07/schema#".into();
    format!("{schema:#}\n")
}

fn kind(field: &Value) -> String {
    let keyed = &field["additionalProperties"];
    match field["format"].as_str() {
        Some(format) => format.to_owned(),
        None if keyed["format"].is_string() => format!("table of {}", kind(keyed)),
        None if field["items"].is_object() => format!("list of {}", kind(&field["items"])),
        None if field["minimum"].is_number() => format!(
            "{}{} to {}",
            if field["type"] == "integer" { "whole, " } else { "" },
            field["minimum"],
            field["maximum"]
        ),
        None if field["oneOf"].is_array() => "choice".into(),
        None if keyed["minimum"].is_number() => format!("table of {}", kind(keyed)),
        None if field["type"] == "boolean" => "true or false".into(),
        None if field["type"] == "string" => "text".into(),
        None => "table".into(),
    }
}

fn write_rows(page: &mut String, prefix: &str, table: &Value) {
    for (name, field) in table["properties"].as_object().into_iter().flatten() {
        let meaning = field["description"]
            .as_str()
            .unwrap_or_else(|| panic!("`{prefix}{name}` has no comment"));
        // An optional choice or table is that, or null.
        let field = field["anyOf"].get(0).unwrap_or(field);
        let is_needed =
            table["required"].as_array().is_some_and(|names| names.contains(&json!(name)));
        let default = match &field["default"] {
            _ if is_needed => String::new(),
            value @ (Value::Number(_) | Value::Bool(_) | Value::String(_)) if value != "" => {
                format!("`{value}`")
            }
            _ => "optional".into(),
        };
        writeln!(page, "| `{prefix}{name}` | {} | {default} | {meaning} |", kind(field)).unwrap();
        let choices = field["items"].get("oneOf").unwrap_or(&field["oneOf"]);
        for choice in choices.as_array().into_iter().flatten() {
            writeln!(
                page,
                "| | `{}` | | {} |",
                choice["const"],
                choice["description"].as_str().unwrap()
            )
            .unwrap();
        }
        // What has a format has a section of its own.
        if field["format"].is_null() && field["additionalProperties"]["format"].is_null() {
            write_rows(page, &format!("{prefix}{name}."), field);
            write_rows(page, &format!("{prefix}{name}.NAME."), &field["additionalProperties"]);
        }
    }
}

fn reference() -> String {
    let sections = tables().into_iter().map(|(name, table)| match &table["additionalProperties"] {
        record @ Value::Object(_) => (format!("`[{name}.ID]`"), record.clone()),
        _ => (format!("`[{name}]`"), table),
    });
    let mut page = PREFACE.to_owned();
    for (heading, mut table) in
        [("`pack.toml`".into(), schema::<Manifest>())].into_iter().chain(sections).chain([
            ("Trigger".into(), schema::<Trigger>()),
            ("Conditional boost".into(), schema::<While>()),
            ("Condition".into(), schema::<Condition>()),
            ("Effect".into(), schema::<Effect>()),
            ("Change".into(), schema::<Change>()),
            ("Mark".into(), schema::<Mark>()),
            ("Stats".into(), schema::<Stats>()),
        ])
    {
        tidy(&mut table, false);
        let about = table["description"]
            .as_str()
            .unwrap_or("The numbers of a spell, and the boosts of a passive or a hero.");
        write!(page, "\n## {heading}\n\n{about}\n\n| Field | Value | Default | Meaning |\n|---|---|---|---|\n").unwrap();
        write_rows(&mut page, "", &table);
    }
    page
}

#[test]
fn the_schemas_and_the_field_reference_are_current() {
    let names = json!({ "type": "object", "additionalProperties": { "type": "string" } });
    let renamed =
        (super::ownership::RENAMED, json!({ "type": "object", "additionalProperties": names }));
    let patch = (super::document::PATCH, json!({ "$ref": "#" }));
    let tables: serde_json::Map<_, _> = tables()
        .into_iter()
        .chain([patch, renamed])
        .map(|(name, table)| (name.to_owned(), table))
        .collect();
    for (path, made) in [
        (
            "assets/schemas/data.json",
            file(
                json!({ "type": "object", "properties": tables, "additionalProperties": false }),
                true,
            ),
        ),
        ("assets/schemas/pack.json", file(schema::<Manifest>(), false)),
        ("docs/fields.md", reference()),
    ] {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(path);
        if std::env::var_os("UPDATE_REFERENCE").is_some() {
            fs::write(&path, &made).unwrap();
        }
        assert!(
            fs::read_to_string(&path).unwrap().replace("\r\n", "\n") == made,
            "{path:?} is stale; see the top of this file"
        );
    }
}

#[test]
fn the_schema_has_every_table_that_the_game_ships() {
    let content = super::Content::shipped();
    let shipped: Vec<_> = content.origin.places.keys().filter(|path| !path.contains('.')).collect();
    let mut described: Vec<_> = tables().into_iter().map(|(name, _)| name).collect();
    described.sort_unstable();
    assert_eq!(shipped, described);
}
