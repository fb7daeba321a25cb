//! Runs on packs that never change, so that a change which is meant to leave the rules alone proves it.
//!
//! The figures are those that release 1 gave. If one moves, the rules have changed: say why in the
//! commit. If only checksums move, the state has a new shape: see `docs/formats.md`.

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
        figures: "won at 58465, level 46, 49114 kills, 3269 at once, 29284 tiles",
        checksum: "68b902fc05443dcb",
    },
    Pinned {
        flags: "--seed a --bot novice --hero dancer --difficulty hard",
        figures: "died at 14431, level 17, 1697 kills, 135 at once, 1747 tiles",
        checksum: "e3c0054d9276830b",
    },
    Pinned {
        flags: "--seed b --bot expert --hero pilgrim --mode endless --sandbox --at 1980 --seconds 2010",
        figures: "running at 120600, level 111, 1849 kills, 248 at once, 5210 tiles",
        checksum: "7c3e2fb44e64b513",
    },
    Pinned {
        flags: "--seed c --bot camper --mod RELEASE/mods/frozen-isle --seconds 200",
        figures: "running at 12000, level 12, 973 kills, 77 at once, 2650 tiles",
        checksum: "7570881781b33543",
    },
    Pinned {
        flags: "--resume RELEASE/saves/knight-and-wolves.save --mod RELEASE/mods/knight-and-wolves --bot expert --seconds 260",
        figures: "running at 15600, level 17, 1781 kills, 137 at once, 2747 tiles",
        checksum: "ff14dec028a55e32",
    },
    Pinned {
        flags: "--resume RELEASE/saves/charge-and-familiar.save --bot expert --seconds 30",
        figures: "running at 1800, level 4, 53 kills, 22 at once, 192 tiles",
        checksum: "c759f980f297035a",
    },
    Pinned {
        flags: "--resume RELEASE/saves/cards-on-offer.save --bot expert --seconds 88",
        figures: "running at 5280, level 6, 185 kills, 53 at once, 652 tiles",
        checksum: "ccbd0e142a17769d",
    },
    Pinned {
        flags: "--resume RELEASE/saves/frozen-isle.save --mod RELEASE/mods/frozen-isle --bot expert --seconds 190",
        figures: "running at 11400, level 13, 894 kills, 87 at once, 3146 tiles",
        checksum: "581eeaf0f2134496",
    },
    Pinned {
        flags: "--resume RELEASE/saves/meteor-falling.save --bot expert --seconds 101",
        figures: "running at 6060, level 6, 231 kills, 40 at once, 634 tiles",
        checksum: "16b8f54186e78ec5",
    },
    Pinned {
        flags: "--resume tests/samples/stored-1/mid-boss.save --bot expert",
        figures: "died at 57655, level 50, 1348 kills, 293 at once, 6653 tiles",
        checksum: "a6407cd312461cbf",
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
