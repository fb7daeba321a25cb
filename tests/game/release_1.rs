//! What players and modders made with release 1 keeps working. `tests/samples/release-1` never changes.

use std::fs;

use serde_json::Value;

use crate::{json, program};

const SAMPLES: &str = "tests/samples/release-1";

fn names_in(folder: &str) -> Vec<String> {
    let entries = fs::read_dir(format!("{SAMPLES}/{folder}")).unwrap();
    entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect()
}

/// Today's assets, and that release's.
fn bases() -> [String; 2] {
    [String::new(), format!("--assets {SAMPLES}/assets")]
}

#[test]
fn every_save_opens_with_the_figures_that_it_had_and_plays_on() {
    let expected = fs::read(format!("{SAMPLES}/saves/expected.json")).unwrap();
    let expected: serde_json::Map<String, Value> = serde_json::from_slice(&expected).unwrap();
    let files = names_in("saves");
    let saves = Vec::from_iter(files.iter().filter_map(|file| file.strip_suffix(".save")));
    assert_eq!(saves.len(), expected.len());
    for (name, base) in saves.into_iter().flat_map(|name| bases().map(|base| (name, base))) {
        let needs_mod = names_in("mods").iter().any(|other| other == name);
        let its_mod =
            if needs_mod { format!("--mod {SAMPLES}/mods/{name}") } else { String::new() };
        let resume = |seconds: u64| {
            let save = format!("{SAMPLES}/saves/{name}.save");
            json(&mut program(&format!(
                "simulate --json --bot expert {base} {its_mod} --resume {save} --seconds {seconds}"
            )))
        };
        let mut opened = resume(0);
        let share = opened["ground_fire_share"].as_f64().unwrap();
        opened["ground_fire_share"] = ((share * 1e4).round() / 1e4).into();
        for (key, value) in expected[name].as_object().unwrap() {
            assert_eq!(opened[key], *value, "{name}: {key}");
        }

        // `pinned_runs` has the exact figures that follow, on that release's assets.
        let later = resume(opened["ticks"].as_u64().unwrap() / 60 + 20);
        for key in ["ticks", "kills"] {
            assert!(later[key].as_u64() > opened[key].as_u64(), "{name}: {later}");
        }
    }
}

#[test]
fn every_pack_passes_check_and_plays() {
    let mods = names_in("mods").into_iter().map(|name| ("--mod", format!("{SAMPLES}/mods/{name}")));
    for (flag, pack) in mods.chain([("--assets", format!("{SAMPLES}/assets"))]) {
        let checked = program(&format!("check {pack}")).output().unwrap();
        let [verdict, complaint] =
            [checked.stdout, checked.stderr].map(|it| String::from_utf8(it).unwrap());
        assert!(checked.status.success() && verdict.contains("No problems"), "{pack}: {complaint}");
        // All that these packs hold and the game does not read.
        let unread = [
            "spell.wolf.stats.knockback",
            "spell.blizzard.look.jolt",
            "`perf-chunks`",
            "`perf-props`",
            "`perf-bodies`",
        ];
        let mut warnings = verdict.lines().filter(|line| line.starts_with("warning"));
        assert!(warnings.all(|line| unread.iter().any(|it| line.contains(it))), "{verdict}");

        let flags = format!("simulate --json --seed ember --bot expert --seconds 30 {flag} {pack}");
        let report = json(&mut program(&flags));
        assert!(report["kills"].as_u64() > Some(0), "{pack}: {report}");
    }
}

#[test]
fn check_finds_what_a_whole_game_lacks_although_the_built_in_one_has_it() {
    let game = tempfile::TempDir::new().unwrap();
    fs::create_dir(game.path().join("data")).unwrap();
    let data = names_in("assets/data").into_iter().map(|name| format!("data/{name}"));
    for file in data.chain(["pack.toml".into()]) {
        let text = fs::read_to_string(format!("{SAMPLES}/assets/{file}")).unwrap();
        fs::write(game.path().join(file), text.replace("\nholds_for", "\n# holds_for")).unwrap();
    }
    let checked = program("check").arg(game.path()).output().unwrap();
    let complaint = String::from_utf8_lossy(&checked.stderr);
    assert!(checked.status.code() == Some(1) && complaint.contains("holds_for"), "{complaint}");
}
