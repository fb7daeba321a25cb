//! The subcommands, and what they say to bad input.

use std::{fs, path::Path, process::Command};

use image::RgbImage;
use serde_json::Value;
use tempfile::TempDir;

use crate::{TEST_GAME, is_blank, json, program};

#[track_caller]
fn assert_refuses(command: &mut Command, status: i32, advice: &str) {
    let output = command.output().unwrap();
    let message = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(status), "{command:?}: {message}");
    assert!(message.contains(advice) && !message.contains("panicked"), "{command:?}: {message}");
    assert!(output.stdout.is_empty());
}

fn island(flags: &str) -> (Value, RgbImage) {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("island.png");
    let report = json(program(&format!("island --json {flags} --out")).arg(&path));
    (report, image::open(path).unwrap().into_rgb8())
}

#[test]
fn island_draws_what_it_reports_in_the_map_colours() {
    const WATER: [[u8; 3]; 2] = [[0, 82, 198], [0, 148, 255]];
    const LAND: [[u8; 3]; 4] = [[255, 208, 107], [0, 160, 0], [0, 90, 0], [128, 128, 128]];
    let share_of_land = |picture: &RgbImage| {
        picture.pixels().filter(|pixel| LAND.contains(&pixel.0)).count() as f64 / 16_384.0
    };
    let colour_at = |picture: &RgbImage, place: &Value| {
        picture[(place[0].as_u64().unwrap() as u32, place[1].as_u64().unwrap() as u32)].0
    };

    let (report, picture) = island("--seed Ember --size 128");
    assert_eq!(
        (&report["seed"], &report["size"], picture.dimensions()),
        (&"ember".into(), &128.into(), (128, 128))
    );
    assert!(picture.pixels().all(|pixel| WATER.contains(&pixel.0) || LAND.contains(&pixel.0)));
    assert!((share_of_land(&picture) - report["land_share"].as_f64().unwrap()).abs() < 1e-6);
    assert_eq!(colour_at(&picture, &report["start"]), LAND[1]);

    let (late, flooded) = island("--seed ember --size 128 --at 900");
    assert!(late["water_line"].as_u64() > report["water_line"].as_u64());
    assert!(share_of_land(&flooded) <= share_of_land(&picture) / 4.0);
    assert!(
        WATER.contains(&colour_at(&flooded, &late["start"]))
            && LAND.contains(&colour_at(&flooded, &late["summit"]))
    );
}

#[test]
fn simulate_reports_the_same_run_in_every_process() {
    let run = |flags: &str| {
        json(&mut program(&format!("simulate --json {TEST_GAME} --seed ember {flags}")))
    };
    let report = run("--seconds 30");
    assert_eq!((&report["outcome"], &report["ticks"]), (&"running".into(), &1800.into()));
    for key in ["level", "kills", "peak_enemies", "tiles_burned", "ground_fire_share"] {
        assert!(report[key].as_f64().unwrap() > 0.0, "{key} in {report}");
    }
    assert_eq!(run("--seconds 30 --bot novice --hero mage --mode standard"), report);
    assert_ne!(run("--seconds 31")["checksum"], report["checksum"]);
    assert_eq!(run("--bot idle --seconds 180")["outcome"], "died");
}

#[test]
fn simulate_names_the_build_and_each_source_of_damage() {
    let flags =
        "simulate --json --seed ember --bot idle --sandbox --give urchin_shell --give boots";
    let report = json(&mut program(flags));
    for id in ["fireball", "boots", "urchin_shell"] {
        assert!(report["build"].as_array().unwrap().contains(&id.into()), "{report}");
    }
    for (table, source) in [("damage", "urchin_shell"), ("hurt_by", "hermit")] {
        assert!(report[table][source].as_f64() > Some(0.0), "{report}");
    }
}

#[test]
fn the_climate_is_the_meadow_unless_it_is_named() {
    let run = |flag| json(&mut program(&format!("simulate --json --seed a --seconds 1 {flag}")));
    assert_eq!([&run("")["climate"], &run("--climate marsh")["climate"]], ["meadow", "marsh"]);

    let lava = |flags| {
        island(&format!("--seed a {flags}"))
            .1
            .pixels()
            .filter(|pixel| pixel.0 == [0xe8, 0x43, 0x1c])
            .count()
    };
    let [early, late] = ["--climate volcano", "--climate volcano --at 900"].map(lava);
    assert!(lava("") == 0 && early > 0 && late > 5 * early, "{early} {late}");

    for command in ["simulate --seed a", "island --seed a", "balance", "bench horde"] {
        assert_refuses(
            &mut program(&format!("{command} --climate mars")),
            2,
            "did you mean `marsh`?",
        );
    }
}

#[test]
fn a_depth_is_chosen_by_its_number_and_one_too_deep_is_refused() {
    let run = |flag| json(&mut program(&format!("simulate --json --seed a --seconds 1 {flag}")));
    assert_eq!(["", "--depth 12"].map(|flag| run(flag)["depth"].clone()), [0, 12]);
    for command in ["simulate --seed a", "balance", "--seed a"] {
        let folder = TempDir::new().unwrap();
        let mut program = program(&format!("{command} --depth 13"));
        assert_refuses(program.arg("--data-dir").arg(folder.path()), 2, "the deepest is 12");
    }
}

#[test]
fn a_campaign_plays_what_its_earlier_runs_have_unlocked() {
    let output = program("campaign --runs 2 --bot idle").output().unwrap();
    let table = String::from_utf8(output.stdout).unwrap();
    let rows = Vec::from_iter(table.lines().skip(2));
    assert!(
        rows[0].starts_with("| 1 | mage | meadow | 0 | died |") && rows[0].ends_with("glacier |"),
        "{table}"
    );
    assert!(rows[1].starts_with("| 2 | mage | glacier |") && rows.len() == 2, "{table}");
}

#[test]
fn bench_horde_times_each_step_of_a_tick() {
    let flags = "bench horde --json --count 200 --seconds 0.1 --variant game-triggers";
    let report = json(&mut program(flags));
    for step in ["horde_moves", "triggers", "outcome"] {
        assert!(report["steps"][step].is_f64(), "{report}");
    }
}

#[test]
fn the_built_in_assets_play_as_the_folder_does() {
    let flags = "simulate --json --seed ember --seconds 10";
    let from_folder =
        json(program(flags).arg("--assets").arg(concat!(env!("CARGO_MANIFEST_DIR"), "/assets")));
    assert_eq!(json(program(flags).env_remove("CARGO_MANIFEST_DIR")), from_folder);
}

#[test]
fn bad_usage_is_status_2_and_says_what_to_do() {
    for (arguments, advice) in [
        ("--sed x", "--seed"),
        ("island", "--seed"),
        ("island --seed x --size 63", "64..=2048"),
        ("island --seed x --size 2049", "64..=2048"),
        ("island --seed x --at nan", "number of seconds"),
        ("simulate --seed x --bot wizard", "novice"),
        ("simulate --seed x --hero maje", "did you mean `mage`?"),
        ("--seed x island --seed y", "after its name"),
        ("--window 0x0", "1280x720"),
    ] {
        assert_refuses(&mut program(arguments), 2, advice);
    }
}

#[test]
fn a_path_that_cannot_be_used_is_status_1() {
    let folder = TempDir::new().unwrap();
    let nowhere = folder.path().join("no/such.png");
    assert_refuses(program("island --seed x --out").arg(&nowhere), 1, "cannot write");
    assert_refuses(program("screenshot --seed x --out").arg(folder.path()), 1, "cannot write");
    assert_refuses(program("island --seed x --assets").arg(&nowhere), 1, "is not a folder");
    assert_refuses(program("island --seed x --mod").arg(folder.path()), 1, "pack.toml");

    fs::write(folder.path().join("pack.toml"), "name = 'Empty'\nformat = 1").unwrap();
    assert_refuses(
        program("island --seed x --assets").arg(folder.path()),
        1,
        "no pack has the table `[island]`",
    );
}

#[test]
fn a_saved_run_resumes_to_the_report_of_one_that_never_stopped() {
    let folder = TempDir::new().unwrap();
    let save = folder.path().join("run");
    let notes = folder.path().join("notes");
    json(program("simulate --json --seed ember --hero smith --seconds 9 --save").arg(&save));
    assert_eq!(
        json(program("simulate --json --seconds 20 --resume").arg(&save)),
        json(&mut program("simulate --json --seed ember --hero smith --seconds 20"))
    );
    fs::write(&notes, "milk").unwrap();
    assert_refuses(program("simulate --resume").arg(&notes), 1, "damaged");
    assert_refuses(program("simulate --seed x --save").arg(&notes), 1, "left as it is");
    assert_eq!(fs::read(notes).unwrap(), b"milk");
}

#[test]
fn exported_assets_pass_check_and_are_used_from_beside_the_program() {
    let folder = TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let assets = folder.path().join("assets");
    let copy = folder.path().join("game.exe");
    assert!(program("export-assets").arg(&assets).output().unwrap().status.success());
    assert_refuses(program("export-assets").arg(&assets), 1, "nothing is overwritten");
    assert_eq!(program("check").arg(&assets).output().unwrap().stdout, b"No problems.\n");

    fs::write(
        assets.join("data/mine.toml"),
        "[wave.mine]\nstart = 1\nsprings = 1\nenemies = { crab = 1, gul = 1 }",
    )
    .unwrap();
    assert_refuses(program("check").arg(&assets), 1, "did you mean `gull`?");
    fs::hard_link(env!("CARGO_BIN_EXE_fists-of-fire"), &copy).unwrap();
    assert_refuses(Command::new(copy).args(["island", "--seed", "x"]), 1, "mine.toml:4");
}

#[cfg(target_os = "linux")]
#[test]
fn no_display_and_no_driver_are_status_1() {
    let data = TempDir::new().unwrap();
    assert_refuses(program("--data-dir").arg(data.path()), 1, "no display");
    let folder = TempDir::new().unwrap();
    let nothing = folder.path().join("none.json");
    let mut command = program("screenshot --seed x --out");
    command.arg(folder.path().join("frame.png"));
    for name in ["VK_ICD_FILENAMES", "VK_DRIVER_FILES", "__EGL_VENDOR_LIBRARY_FILENAMES"] {
        command.env(name, &nothing);
    }
    assert_refuses(&mut command, 1, "mesa-vulkan-drivers");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[test]
#[ignore = "needs a graphics driver; scripts/test runs it"]
fn screenshot_draws_each_view_with_no_display() {
    let folder = TempDir::new().unwrap();
    let frames = ["follow", "overview", "map"].map(|view| {
        let path = folder.path().join(format!("{view}.png"));
        let output =
            program(&format!("screenshot --seed ember --window 640x360 --view {view} --out"))
                .arg(&path)
                .output()
                .unwrap();
        let log = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.success() && !log.contains("ERROR"), "{view}: {log}");
        let frame = image::open(path).unwrap().into_rgb8();
        assert!(frame.dimensions() == (640, 360) && !is_blank(&frame), "{view}");
        frame
    });
    assert!(frames[0] != frames[1] && frames[0] != frames[2]);
}

#[test]
#[ignore = "needs a graphics driver; scripts/test runs it"]
fn low_effects_draw_the_same_picture_and_the_same_interface() {
    let folder = TempDir::new().unwrap();
    let [low, high] = ["low", "high"].map(|effects| {
        let path = folder.path().join(format!("{effects}.png"));
        let mut command = program(&format!("screenshot --seed ember --effects {effects} --out"));
        assert!(command.arg(&path).status().unwrap().success());
        image::open(path).unwrap().into_rgb8()
    });
    let difference = |[x, y, width, height]: [u32; 4]| {
        let [low, high] =
            [&low, &high].map(|it| image::imageops::crop_imm(it, x, y, width, height).to_image());
        let total: u32 = low.iter().zip(high.iter()).map(|(a, b)| u32::from(a.abs_diff(*b))).sum();
        total as f32 / low.len() as f32
    };
    let (whole, health_bar) = (difference([0, 0, 1280, 720]), difference([60, 20, 200, 18]));
    assert!(whole < 10.0 && health_bar < 1.0, "{whole} {health_bar}");
}

#[test]
fn the_checksum_is_the_same_on_any_number_of_threads_and_across_a_save_for_one_two_and_four() {
    let folder = TempDir::new().unwrap();
    fs::create_dir(folder.path().join("data")).unwrap();
    fs::write(folder.path().join("pack.toml"), "name = 'Many'\nformat = 1").unwrap();
    let many = "hero.mage.health = 1e5\nmode.endless.map_size = 700\nwave.opening = { springs = 60, enemies = { crab = 8000, puffer = 500 } }";
    fs::write(folder.path().join("data/many.toml"), many).unwrap();
    let simulate = |flags: &str, file: Option<&Path>| {
        let mut command = program(&format!("simulate --json {TEST_GAME} {flags}"));
        json(command.args(file).arg("--mod").arg(folder.path()))
    };
    for players in [1, 2, 4] {
        let run = format!("--seed a --mode endless --players {players}");
        let [one, two, five] = [1, 2, 5]
            .map(|threads| simulate(&format!("{run} --seconds 8 --threads {threads}"), None));
        assert!(
            one["peak_enemies"].as_u64() > Some(8000)
                && one["ground_fire_share"].as_f64() > Some(0.0),
            "{one}"
        );
        assert!(one["players"] == players && one == two && one == five, "{one} {two} {five}");

        let save = folder.path().join(format!("{players}.save"));
        simulate(&format!("{run} --seconds 5 --threads 2 --save"), Some(&save));
        assert_eq!(simulate("--seconds 8 --threads 5 --resume", Some(&save)), one);
    }
}

#[test]
fn each_hero_that_is_named_takes_the_next_seat_and_too_many_are_refused() {
    let simulate =
        |flags: &str| program(&format!("simulate --json --seed a --seconds 9 {TEST_GAME} {flags}"));
    let [named, counted, swapped] =
        ["--hero dancer --hero mage", "--players 2 --hero dancer", "--hero mage --hero dancer"]
            .map(|flags| json(&mut simulate(flags)));
    assert!(named["players"] == 2 && named == counted && named["build"] != swapped["build"]);
    assert_eq!(json(&mut simulate("--players 1")), json(&mut simulate("")));

    assert_refuses(&mut simulate("--players 0"), 2, "1..=4");
    assert_refuses(&mut simulate("--players 5"), 2, "1..=4");
    assert_refuses(&mut simulate("--players 1 --hero mage --hero mage"), 2, "room for 1");
    assert_refuses(&mut simulate(&"--hero mage ".repeat(5)), 2, "room for 4");
    assert_refuses(&mut simulate("--hero mage --hero knight"), 2, "no hero `knight`");
}

#[test]
fn bench_reports_each_variant() {
    let report = json(&mut program(
        "bench horde --count 300 --seconds 0 --variant game --variant kd-tree --json",
    ));
    assert_eq!(
        (&report["scene"], &report["count"], &report["variants"][1]["name"]),
        (&"horde".into(), &300.into(), &"kd-tree".into())
    );
    assert!(
        report["variants"][0]["median_ms"].is_f64() && report["variants"][0]["p99_ms"].is_f64()
    );
    assert!(
        report["steps"]["horde_moves"].as_f64() > Some(0.0)
            && report["most_enemies"][0].as_u64() > Some(200),
        "{report}"
    );
    assert_refuses(&mut program("bench horde --variant quick"), 2, "kd-tree");
    assert_refuses(&mut program("bench terrain --count 5"), 2, "from 64 to 2048");
}

#[test]
#[ignore = "needs a graphics driver; scripts/test runs it"]
fn our_draw_calls_do_not_grow_with_what_is_drawn() {
    for (scene, expected) in [
        ("sprites --count 5000", &[1, 1, 1][..]),
        ("instancing --count 200", &[1, 200]),
        ("waves --count 8000", &[1, 1, 1]),
        // At most one for each layer that the scene has.
        ("terrain --count 64", &[6, 6, 2]),
        ("battle --count 3000", &[11, 11]),
    ] {
        let output = program(&format!("bench {scene} --window 320x180 --seconds 0 --json"))
            .output()
            .unwrap();
        let log = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.success() && !log.contains("ERROR"), "{scene}: {log}");
        let report: Value = serde_json::from_slice(&output.stdout).unwrap();
        let counted = Vec::from_iter(
            report["variants"]
                .as_array()
                .unwrap()
                .iter()
                .map(|variant| variant["draw_calls"].as_u64().unwrap()),
        );
        let is_within = |(&counted, &most): (&u64, &u64)| (1..=most).contains(&counted);
        assert!(
            counted.len() == expected.len() && counted.iter().zip(expected).all(is_within),
            "{scene}: {counted:?}"
        );
        let first = &report["variants"][0];
        assert!(
            first["cpu_ms"].is_f64() && first["cpu_ms"].as_f64() <= first["median_ms"].as_f64()
        );
        assert!(!scene.starts_with("instancing") || counted[1] == 200, "the baseline is unbatched");
    }
}

/// A shader that upsets the driver costs megabytes a frame. `unfixed` in `common.wgsl` says how.
#[test]
#[ignore = "needs a graphics driver; scripts/test runs it"]
fn memory_does_not_grow_with_the_frames_drawn() {
    let output =
        program("bench climax --count 100 --variant game --window 128x72 --json").output().unwrap();
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    let after = |turn: usize| report["memory_mb"][turn].as_u64().unwrap();
    assert!(after(2) < after(0) + 50, "{report}");
}

#[test]
#[ignore = "needs a graphics driver; scripts/test runs it"]
fn a_turned_camera_at_an_odd_zoom_shows_no_lines_between_tiles() {
    let folder = TempDir::new().unwrap();
    fs::create_dir(folder.path().join("data")).unwrap();
    fs::write(folder.path().join("pack.toml"), "name = 'Odd'\nformat = 1").unwrap();
    // The panel's colour is what lies behind the ground.
    fs::write(
        folder.path().join("data/odd.toml"),
        "theme.panel = '#ff00ff'\ncamera.tile = 17.37\nsite.wreck.taken_by = 'last'",
    )
    .unwrap();
    let mut command = program(
        "screenshot --seed ember --bot expert --seconds 9 --frames 3 --window 777x433 --mod",
    );
    assert!(
        command
            .arg(folder.path())
            .arg("--out")
            .arg(folder.path().join("odd.png"))
            .output()
            .unwrap()
            .status
            .success()
    );
    for number in 0..3 {
        let frame =
            image::open(folder.path().join(format!("odd.000{number}.png"))).unwrap().into_rgb8();
        let world = image::imageops::crop_imm(&frame, 0, 90, 630, 290).to_image();
        assert!(
            !is_blank(&frame)
                && world.pixels().all(|pixel| pixel[0] < 180 || pixel[1] > 60 || pixel[2] < 180)
        );
    }
}

#[test]
#[cfg(target_os = "linux")]
fn with_nowhere_to_complain_the_status_still_tells() {
    for (arguments, status) in [
        ("check tests/samples/faults/ogg-opus", 1),
        ("island", 2),
        ("bench island --count 64 --seconds 1", 0),
    ] {
        let (reader, closed) = std::io::pipe().unwrap();
        drop(reader);
        let full = fs::File::create("/dev/full").unwrap();
        for stderr in [std::process::Stdio::from(closed), full.into()] {
            let output = program(arguments).stderr(stderr).output().unwrap();
            assert_eq!(output.status.code(), Some(status), "{arguments}");
        }
    }
}

#[test]
#[cfg(unix)]
fn a_disk_that_fills_up_is_left_with_no_cut_file() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("old.png"), "earlier").unwrap();
    for arguments in
        ["island --seed a --out new.png", "island --seed a --out old.png", "export-assets new"]
    {
        let script = format!("trap '' XFSZ; ulimit -f 1; exec \"$0\" {arguments}");
        let mut shell = Command::new("sh");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_fists-of-fire")]).current_dir(&folder);
        assert_refuses(&mut shell, 1, "too large");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1, "{arguments}");
        assert_eq!(fs::read(folder.path().join("old.png")).unwrap(), b"earlier");
    }
}

/// With a stand-in for the program, which answers at once and has no graphics driver.
#[test]
#[cfg(target_os = "linux")]
fn the_bench_script_works_beside_a_program_and_keeps_the_rest_of_its_page() {
    use std::os::unix::fs::PermissionsExt;
    let folder = TempDir::new().unwrap();
    let path = |name: &str| folder.path().join(name);
    let report = json(&mut program("bench horde --count 300 --seconds 0 --variant game --json"));
    let stand_in = format!(
        "#!/bin/sh\ncase \"$*\" in 'bench horde --seconds 2 '*) echo '{report}';; --version) echo v;; *) exit 1;; esac"
    );
    fs::write(path("fists-of-fire"), stand_in).unwrap();
    fs::set_permissions(path("fists-of-fire"), fs::Permissions::from_mode(0o755)).unwrap();
    fs::copy("scripts/bench", path("bench")).unwrap();
    let page = "Before\n\n<!-- bench: steps -->\nstale\n<!-- end -->\n\nAfter\n";
    fs::write(path("performance.md"), page).unwrap();

    let mut script = std::process::Command::new("python3");
    assert_refuses(script.arg("bench").current_dir(folder.path()), 1, "these failed");
    let page = fs::read_to_string(path("performance.md")).unwrap();
    let (before, after) = page.split_once("\nAfter\n").unwrap();
    assert!(before.starts_with("Before") && before.contains("`horde_moves`"), "{page}");
    assert!(!page.contains("stale") && after.contains("Not measured: the run failed"), "{page}");
}
