//! Runs on packs that never change, so that a change which is meant to leave the rules alone proves it.
//!
//! If a figure moves, the rules have changed: say why in the commit.
//! If only checksums move, the state has a new shape: see `docs/formats.md`.

use crate::{json, program};

struct Pinned {
    /// `RELEASE` stands for that release's samples.
    flags: &'static str,
    figures: &'static str,
    checksum: &'static str,
}

const RUNS: [Pinned; 10] = [
    Pinned {
        flags: "--seed tune-3 --bot expert",
        figures: "won at 58249, level 46, 49361 kills, 3220 at once, 32287 tiles",
        checksum: "40ee636d64ee09d8",
    },
    Pinned {
        flags: "--seed a --bot novice --hero dancer --difficulty hard",
        figures: "died at 18530, level 19, 2482 kills, 207 at once, 2326 tiles",
        checksum: "c370ada63c601337",
    },
    Pinned {
        flags: "--seed b --bot expert --hero pilgrim --mode endless --sandbox --at 1980 --seconds 2010",
        figures: "running at 120600, level 111, 1891 kills, 158 at once, 4847 tiles",
        checksum: "79376b03a4bb276f",
    },
    Pinned {
        flags: "--seed c --bot camper --mod RELEASE/mods/frozen-isle --seconds 200",
        figures: "running at 12000, level 12, 973 kills, 81 at once, 2701 tiles",
        checksum: "fa5d4252b46c4d24",
    },
    Pinned {
        flags: "--resume RELEASE/saves/knight-and-wolves.save --mod RELEASE/mods/knight-and-wolves --bot expert --seconds 260",
        figures: "running at 15600, level 17, 1750 kills, 164 at once, 2712 tiles",
        checksum: "3a462601efb393ce",
    },
    Pinned {
        flags: "--resume RELEASE/saves/charge-and-familiar.save --bot expert --seconds 30",
        figures: "running at 1800, level 4, 53 kills, 22 at once, 192 tiles",
        checksum: "c759f980f297035a",
    },
    Pinned {
        flags: "--resume RELEASE/saves/cards-on-offer.save --bot expert --seconds 88",
        figures: "running at 5280, level 6, 185 kills, 53 at once, 652 tiles",
        checksum: "28c3eb9931ea03bf",
    },
    Pinned {
        flags: "--resume RELEASE/saves/frozen-isle.save --mod RELEASE/mods/frozen-isle --bot expert --seconds 190",
        figures: "running at 11400, level 13, 886 kills, 99 at once, 2976 tiles",
        checksum: "b566e85637eee560",
    },
    Pinned {
        flags: "--resume RELEASE/saves/meteor-falling.save --bot expert --seconds 101",
        figures: "running at 6060, level 6, 231 kills, 40 at once, 634 tiles",
        checksum: "1e493caf52730a18",
    },
    Pinned {
        flags: "--resume tests/samples/stored-1/mid-boss.save --bot expert",
        figures: "died at 58745, level 50, 2204 kills, 216 at once, 8903 tiles",
        checksum: "2e7b646af0e0ec05",
    },
];

#[test]
fn pinned_runs_come_out_as_they_did() {
    let mut moved = Vec::new();
    for Pinned { flags, figures, checksum } in RUNS {
        let command = format!("simulate --json --assets RELEASE/assets {flags}");
        let report = json(&mut program(&command.replace("RELEASE", "tests/samples/release-1")));
        let text = |key: &str| report[key].to_string().replace('"', "");
        let [outcome, ticks, level, kills, most, tiles] =
            ["outcome", "ticks", "level", "kills", "peak_enemies", "tiles_burned"].map(text);
        let now = format!(
            "{outcome} at {ticks}, level {level}, {kills} kills, {most} at once, {tiles} tiles"
        );
        if now != figures || text("checksum") != checksum {
            moved.push(format!(
                "{flags}\n  was {figures}; {checksum}\n  now {now}; {}",
                text("checksum")
            ));
        }
    }
    assert!(moved.is_empty(), "\n{}", moved.join("\n"));
}
