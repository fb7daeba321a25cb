//! The real program in a real window, under Xvfb and driven by xdotool, or under weston.

use std::{
    fs::{self, File},
    io::{BufRead, BufReader, Read},
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
    sync::Mutex,
    thread::sleep,
    time::{Duration, Instant},
};

use image::RgbImage;

use crate::{is_blank, json, program};

/// Generous: a software driver on a busy machine is slow, and nothing waits longer than it must.
const PATIENCE: Duration = Duration::from_secs(90);

/// Killed when the test ends, however it ends.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

struct Desktop {
    game: Process,
    server: Process,
    display: String,
    /// Holds the log and the screenshots, for a person to look at afterwards.
    folder: PathBuf,
}

fn launch(display: &str, folder: &Path, variables: &[(&str, &str)]) -> Process {
    let mut game = program("--window 1280x720 --data-dir");
    game.arg(folder)
        .env("DISPLAY", display)
        .env("WINIT_X11_SCALE_FACTOR", "1")
        .env("LANGUAGE", "en")
        .envs(variables.iter().copied())
        .env_remove("RUST_LOG");
    Process(game.stderr(File::create(folder.join("log.txt")).unwrap()).spawn().unwrap())
}

/// Two software drivers at once would starve each other of frames.
static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());

impl Desktop {
    fn open(name: &str, variables: &[(&str, &str)]) -> Self {
        let folder = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(name);
        _ = fs::remove_dir_all(&folder);
        fs::create_dir_all(&folder).unwrap();
        let mut server = Command::new("Xvfb");
        server.args([
            "-displayfd",
            "1",
            "-screen",
            "0",
            "1280x720x24",
            "-nolisten",
            "tcp",
            "-noreset",
        ]);
        let mut server = Process(
            server.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("Xvfb is installed"),
        );
        let mut number = String::new();
        BufReader::new(server.0.stdout.take().unwrap()).read_line(&mut number).unwrap();
        let display = format!(":{}", number.trim());

        Self { game: launch(&display, &folder, variables), server, display, folder }
    }

    fn wait_for_title(&mut self) {
        self.wait_for_log("scene: Title");
        self.see("title", |frame| share(frame, [50, 80, 480, 250], is_fiery) > 0.05);
        self.xdotool("search --sync --name Fists.of.Fire windowfocus --sync");
    }

    /// Slowly enough for a software driver to give each its own frame.
    fn keys(&mut self, keys: &str, then: &str) {
        let seen = self.log().matches(then).count();
        for key in keys.split(' ') {
            self.xdotool(&format!("sleep 0.8 key {key}"));
        }
        self.wait(then, |desktop| (desktop.log().matches(then).count() > seen).then_some(()));
    }

    fn quit_from_pause(&mut self) {
        // Up from the first button wraps round to the last.
        self.xdotool("sleep 1 key Up sleep 1 key Return");
        let status = self.wait("the game to quit", |desktop| desktop.game.0.try_wait().unwrap());
        assert!(status.success(), "{}", self.log());
    }

    fn log(&self) -> String {
        let log = fs::read_to_string(self.folder.join("log.txt")).unwrap();
        assert!(!log.contains("panicked") && !log.contains("ERROR"), "{log}");
        log
    }

    fn tool(&self, name: &str, arguments: &str) {
        let mut tool = Command::new(name);
        let status = tool
            .args(arguments.split_whitespace())
            .env("DISPLAY", &self.display)
            .current_dir(&self.folder)
            .status();
        assert!(status.expect("the tool is installed").success(), "{name} {arguments}");
    }

    fn xdotool(&self, arguments: &str) {
        self.tool("xdotool", arguments);
    }

    fn wait<T>(&mut self, what: &str, mut check: impl FnMut(&mut Self) -> Option<T>) -> T {
        let began = Instant::now();
        loop {
            let log = self.log();
            if let Some(found) = check(self) {
                return found;
            }
            assert!(began.elapsed() < PATIENCE, "gave up waiting for {what}:\n{log}");
            sleep(Duration::from_millis(100));
        }
    }

    fn wait_for_log(&mut self, line: &str) {
        self.wait(line, |desktop| desktop.log().contains(line).then_some(()));
    }

    /// Waits for a frame that is not blank and is as `is_right` wants it.
    fn see(&mut self, name: &str, is_right: impl Fn(&RgbImage) -> bool) -> RgbImage {
        self.wait(name, |desktop| {
            desktop.tool("import", &format!("-window root -quality 10 {name}.png"));
            let frame =
                image::open(desktop.folder.join(format!("{name}.png"))).unwrap().into_rgb8();
            (!is_blank(&frame) && is_right(&frame)).then_some(frame)
        })
    }
}

/// The share of a rectangle's pixels that have a kind of colour.
fn share(frame: &RgbImage, [x, y, width, height]: [u32; 4], is_it: fn([u8; 3]) -> bool) -> f32 {
    let part = image::imageops::crop_imm(frame, x, y, width, height).to_image();
    part.pixels().filter(|pixel| is_it(pixel.0)).count() as f32 / (width * height) as f32
}

fn is_fiery([red, green, blue]: [u8; 3]) -> bool {
    red > 200 && green < 170 && blue < 70
}

fn is_parchment([red, green, blue]: [u8; 3]) -> bool {
    red > 190 && red > green && green > 160 && (120..190).contains(&blue)
}

fn share_changed(before: &RgbImage, after: &RgbImage) -> f32 {
    let changed = before.pixels().zip(after.pixels()).filter(|(a, b)| a[1].abs_diff(b[1]) > 8);
    changed.count() as f32 / before.pixels().len() as f32
}

#[test]
#[ignore = "needs Xvfb, xdotool, ImageMagick and a graphics driver; scripts/test runs it"]
fn a_player_starts_walks_casts_opens_the_map_pauses_and_quits() {
    let _turn = ONE_AT_A_TIME.lock();
    let mut desktop = Desktop::open("window", &[]);
    desktop.wait_for_title();
    desktop.keys("Return", "scene: NewRun");
    desktop.keys("Return", "scene: Running");
    let start = desktop.see("start", |frame| share(frame, [60, 20, 60, 14], is_fiery) > 0.8);

    desktop.xdotool("keydown w sleep 0.5 keyup w");
    desktop.see("walked", |frame| share_changed(&start, frame) > 0.2);

    // Back at the start, which is on grass whatever the island.
    desktop.xdotool("keydown s sleep 0.5 keyup s mousemove 730 360 mousedown 1");
    desktop.see("cast", |frame| share(frame, [680, 310, 100, 100], is_fiery) > 0.03);
    desktop.xdotool("mouseup 1 key m");
    desktop.wait_for_log("map: Large");
    desktop.see("map", |frame| share(frame, [380, 145, 520, 30], is_parchment) > 0.6);

    desktop.xdotool("key m key F3 key F4 key F5 key Escape");
    desktop.wait_for_log("scene: Paused");
    desktop.see("paused", |frame| share(frame, [0, 100, 200, 200], |pixel| pixel[1] < 140) > 0.9);

    for size in ["1 1", "900 40", "1280 720"] {
        desktop.xdotool(&format!("search --name Fists.of.Fire windowsize {size} sleep 1"));
    }
    desktop.see("resized", |frame| share(frame, [30, 110, 270, 80], is_fiery) > 0.05);
    desktop.quit_from_pause();
    let folder = desktop.folder.clone();
    let dead_display = desktop.display.clone();
    drop(desktop);
    let output = program("--data-dir").arg(folder).env("DISPLAY", dead_display).output().unwrap();
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(
        output.status.code() == Some(1)
            && message.contains("Check that the display")
            && !message.contains("panicked"),
        "{message}"
    );
}

#[test]
#[ignore = "needs Xvfb, xdotool, ImageMagick and a graphics driver; scripts/test runs it"]
fn an_option_a_binding_and_a_run_are_all_kept_over_a_restart() {
    let _turn = ONE_AT_A_TIME.lock();
    let mut desktop = Desktop::open("restart", &[]);
    desktop.wait_for_title();
    desktop.wait_for_log("for this machine");
    let qualities = ["Low", "Medium", "High"];
    let picked = qualities.iter().position(|it| desktop.log().contains(&format!("set to {it} ")));
    let chosen = qualities[(picked.unwrap() + 1) % 3].to_lowercase();
    desktop.keys("Down Down Return", "scene: Options");
    // To the sixth row, for effects, and one step on.
    desktop.keys("Up Up Up Up Right Escape", "scene: Closed");
    desktop.keys("Down Down Return", "scene: Options");
    desktop.keys("Right Right Right Return Up Up Return", "scene: Bindings");
    // The last row is Pause, and the fifth from the end is Map.
    desktop.keys("Up Up Up Up Up Up Return q Escape Escape", "scene: Closed");
    desktop.keys("Return Return", "scene: Running");
    desktop.keys("Escape", "scene: Paused");
    desktop.quit_from_pause();
    let saved = fs::read(desktop.folder.join("run.save")).unwrap();

    desktop.game = launch(&desktop.display, &desktop.folder, &[]);
    desktop.wait_for_title();
    desktop.keys("Return", "scene: Paused");
    desktop.see("resumed", |_| true);
    assert!(
        !desktop.log().contains("scene: Running")
            && fs::read(desktop.folder.join("run.save")).unwrap() == saved
    );
    desktop.keys("Escape q", "map: Large");
    assert!(
        fs::read_to_string(desktop.folder.join("settings.toml"))
            .unwrap()
            .contains(&format!("effects = \"{chosen}\""))
    );
    assert!(!desktop.log().contains("for this machine"), "only the first start picks");
}

#[test]
#[ignore = "needs Xvfb, xdotool, ImageMagick and a graphics driver; scripts/test runs it"]
fn a_seed_is_copied_and_pasted_and_the_cursor_stays_in_while_a_run_is_in_play() {
    let _turn = ONE_AT_A_TIME.lock();
    let mut desktop = Desktop::open("clipboard", &[]);
    desktop.wait_for_title();
    desktop.keys("Return", "scene: NewRun");
    desktop.xdotool("sleep 1 mousemove 520 203 sleep 1 click 1");
    desktop.wait_for_log("scene: Seed");
    desktop.keys("o k ctrl+a ctrl+c x ctrl+v Return", "scene: NewRun");
    desktop.keys("Return", "scene: Running");

    desktop.xdotool("search --name Fists.of.Fire windowsize 640 360 sleep 1");
    let can_leave = |desktop: &Desktop| {
        let mut tool = Command::new("xdotool");
        tool.args("mousemove 900 600 getmouselocation".split(' ')).env("DISPLAY", &desktop.display);
        tool.output().unwrap().stdout.starts_with(b"x:900 y:600")
    };
    assert!(!can_leave(&desktop));
    desktop.keys("Escape", "scene: Paused");
    desktop.wait("the cursor to be let out", |desktop| can_leave(desktop).then_some(()));
    desktop.quit_from_pause();
    let saved = fs::read(desktop.folder.join("run.save")).unwrap();
    let mut label = Vec::new();
    flate2::read::DeflateDecoder::new(&saved[30..]).take(200).read_to_end(&mut label).unwrap();
    assert!(String::from_utf8_lossy(&label).contains("xok"));
}

#[test]
#[ignore = "needs weston and a graphics driver; scripts/test runs it"]
fn on_wayland_the_game_plays_with_either_driver_and_saves_the_run_if_the_compositor_dies() {
    let _turn = ONE_AT_A_TIME.lock();
    for backend in ["vulkan", "gl"] {
        let folder = tempfile::TempDir::new().unwrap();
        let mut weston = Command::new("weston");
        weston.args([
            "--backend=headless-backend.so",
            "--use-pixman",
            "--socket=test",
            "--no-config",
        ]);
        weston.env("XDG_RUNTIME_DIR", folder.path()).stdout(Stdio::null()).stderr(Stdio::null());
        let server = Process(weston.spawn().expect("weston is installed"));
        let socket = folder.path().join("test");
        let began = Instant::now();
        while !socket.exists() && began.elapsed() < PATIENCE {
            sleep(Duration::from_millis(50));
        }

        let log = File::create(folder.path().join("log.txt")).unwrap();
        let mut game = program("--window 640x360 --seed ember --data-dir");
        game.arg(folder.path()).env("WAYLAND_DISPLAY", socket).env("WGPU_BACKEND", backend);
        let game = Process(game.env("XDG_RUNTIME_DIR", folder.path()).stderr(log).spawn().unwrap());
        let mut desktop =
            Desktop { game, server, display: String::new(), folder: folder.path().into() };
        desktop.wait_for_log("scene: Running");
        sleep(Duration::from_secs(4));
        desktop.log();
        desktop.server.0.kill().unwrap();

        let began = Instant::now();
        while desktop.game.0.try_wait().unwrap().is_none() && began.elapsed() < PATIENCE {
            sleep(Duration::from_millis(50));
        }
        let log = fs::read_to_string(folder.path().join("log.txt")).unwrap();
        let status = desktop.game.0.try_wait().unwrap().and_then(|status| status.code());
        assert!(status == Some(1) && log.contains("choose Continue"), "{backend}: {log}");
        let mut resume = program("simulate --json --seconds 0 --resume");
        let ticks = json(resume.arg(folder.path().join("run.save")))["ticks"].as_u64();
        assert!(ticks > Some(20), "{backend}: {ticks:?}");
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool, ImageMagick and a graphics driver; scripts/test runs it"]
fn the_game_plays_on_opengl_with_every_shader_still_to_compile() {
    let _turn = ONE_AT_A_TIME.lock();
    let mut desktop =
        Desktop::open("opengl", &[("WGPU_BACKEND", "gl"), ("MESA_SHADER_CACHE_DISABLE", "true")]);
    desktop.wait_for_title();
    desktop.keys("Return Return", "scene: Running");
    desktop.see("start", |frame| share(frame, [60, 20, 60, 14], is_fiery) > 0.8);
    desktop.keys("Escape", "scene: Paused");
    desktop.quit_from_pause();
}

/// The middle of the pixels of a seat's colour, where the HUD is not.
fn place_of(frame: &RgbImage, colour: [u8; 3]) -> Option<f32> {
    let field = frame
        .enumerate_pixels()
        .filter(|(x, y, _)| (260..1060).contains(x) && (130..560).contains(y));
    let own = field.filter(|(.., pixel)| (0..3).all(|part| pixel[part].abs_diff(colour[part]) < 8));
    let mut columns = Vec::from_iter(own.map(|(x, ..)| x));
    columns.sort_unstable();
    columns.get(columns.len() / 2).filter(|_| columns.len() > 40).map(|&x| x as f32)
}

#[test]
#[ignore = "needs Xvfb, xdotool, ImageMagick and a graphics driver; scripts/test runs it"]
fn two_players_join_at_one_keyboard_and_each_walks_their_own_hero() {
    const COLOURS: [[u8; 3]; 2] = [[255, 240, 106], [106, 168, 255]];
    let lead = |frame: &RgbImage| Some(place_of(frame, COLOURS[1])? - place_of(frame, COLOURS[0])?);
    let _turn = ONE_AT_A_TIME.lock();
    let mut desktop = Desktop::open("party", &[]);
    desktop.wait_for_title();
    desktop.keys("Return", "scene: NewRun");
    desktop.keys("Right Right Return", "scene: Party");
    desktop.xdotool(
        "sleep 1 mousemove 440 90 sleep 0.8 click 1 sleep 0.8 mousemove 500 680 sleep 0.8 click 1",
    );
    desktop.wait_for_log("scene: Running");
    desktop.see("together", |frame| lead(frame).is_some());

    desktop.xdotool("keydown a keydown Right");
    desktop.see("apart", |frame| lead(frame).is_some_and(|lead| lead > 150.0));
    desktop.xdotool("keyup a keyup Right keydown d keydown Left");
    desktop.see("crossed", |frame| lead(frame).is_some_and(|lead| lead < -60.0));
    desktop.xdotool("keyup d keyup Left key Escape");
    desktop.wait_for_log("scene: Paused");
    desktop.quit_from_pause();
}
