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
        figures: "won at 59732, level 46, 46716 kills, 3328 at once, 26462 tiles",
        checksum: "274f9b8ec4defead",
    },
    Pinned {
        flags: "--seed a --bot novice --hero dancer --difficulty hard",
        figures: "died at 18530, level 19, 2482 kills, 207 at once, 2326 tiles",
        checksum: "abb9d06ffd597db6",
    },
    Pinned {
        flags: "--seed b --bot expert --hero pilgrim --mode endless --sandbox --at 1980 --seconds 2010",
        figures: "running at 120600, level 111, 1891 kills, 158 at once, 4847 tiles",
        checksum: "d83fe7962ab93b2a",
    },
    Pinned {
        flags: "--seed c --bot camper --mod RELEASE/mods/frozen-isle --seconds 200",
        figures: "running at 12000, level 11, 991 kills, 73 at once, 2565 tiles",
        checksum: "db55610da3f6fb5d",
    },
    Pinned {
        flags: "--resume RELEASE/saves/knight-and-wolves.save --mod RELEASE/mods/knight-and-wolves --bot expert --seconds 260",
        figures: "running at 15600, level 17, 1764 kills, 149 at once, 2692 tiles",
        checksum: "23f40c4ea82dd1e1",
    },
    Pinned {
        flags: "--resume RELEASE/saves/charge-and-familiar.save --bot expert --seconds 30",
        figures: "running at 1800, level 4, 53 kills, 22 at once, 192 tiles",
        checksum: "c6c2920128596e58",
    },
    Pinned {
        flags: "--resume RELEASE/saves/cards-on-offer.save --bot expert --seconds 88",
        figures: "running at 5280, level 6, 185 kills, 53 at once, 652 tiles",
        checksum: "58633a752f194ee7",
    },
    Pinned {
        flags: "--resume RELEASE/saves/frozen-isle.save --mod RELEASE/mods/frozen-isle --bot expert --seconds 190",
        figures: "running at 11400, level 13, 886 kills, 99 at once, 2976 tiles",
        checksum: "51daddb9853d1a1d",
    },
    Pinned {
        flags: "--resume RELEASE/saves/meteor-falling.save --bot expert --seconds 101",
        figures: "running at 6060, level 6, 223 kills, 44 at once, 510 tiles",
        checksum: "5ef59f4fefc58389",
    },
    Pinned {
        flags: "--resume tests/samples/stored-1/mid-boss.save --bot expert",
        figures: "died at 58745, level 50, 2204 kills, 216 at once, 8903 tiles",
        checksum: "1d51cb136e15ee2f",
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
