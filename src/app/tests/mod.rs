//! The whole game but its renderer, under `MinimalPlugins`, driven by made-up devices.

mod builds;
mod devices;
mod doubling;
mod installed;
mod menus;
mod moments;
mod overlay;
mod progress;
mod seats;
mod stored;

use std::time::{Duration, Instant};

use bevy::{
    input::{
        ButtonState, InputPlugin,
        gamepad::{
            GamepadConnection, GamepadConnectionEvent, RawGamepadAxisChangedEvent,
            RawGamepadButtonChangedEvent, RawGamepadEvent,
        },
        keyboard::{Key, KeyboardInput},
    },
    prelude::*,
    state::app::StatesPlugin,
    window::WindowFocused,
};

use super::{Launch, add_game};
use crate::{
    bot::{Autopilot, Bot},
    content::Content,
    headless::{Headless, step_by_hand},
    scenes::{self, AppState, Page, Play},
    sim::{Body, Run, Setup, Snapshot, damage::Health, hero::Hero, spells::Shot, terrain::Land},
    spatial::centre_of,
    storage::packs::Loaded,
    units::Ticks,
    view::{
        camera::{Lenses, Rig},
        culling::Visible,
        sprites::Sprites,
    },
};

pub(crate) struct TestApp(pub(crate) App);

impl TestApp {
    /// At the title.
    fn new(content: Content) -> Self {
        Self::with(Loaded::new(content).unwrap(), |_| {})
    }

    fn with(loaded: Loaded, prepare: impl FnOnce(&mut App)) -> Self {
        let mut game = Self::loading(|app| {
            add_game(app, loaded);
            prepare(app);
        });
        game.wait_for(AppState::Title);
        game
    }

    pub(crate) fn loading(add_game: impl FnOnce(&mut App)) -> Self {
        let mut app = App::new();
        app.add_plugins((
            MinimalPlugins,
            StatesPlugin,
            InputPlugin,
            AssetPlugin::default(),
            WindowPlugin::default(),
        ))
        .init_asset::<Image>()
        .init_asset::<Mesh>()
        .init_asset::<Font>()
        .init_asset::<ColorMaterial>();
        add_game(&mut app);
        step_by_hand(&mut app, Ticks(1));
        Self(app)
    }

    pub(crate) fn playing(content: Content) -> Self {
        let mut game = Self::new(content);
        scenes::play(game.0.world_mut(), Setup::new("desk"), false);
        game.wait_for(AppState::Playing);
        game
    }

    pub(crate) fn get<R: Resource>(&self) -> &R {
        self.0.world().resource()
    }

    pub(crate) fn frames(&mut self, count: u32) {
        for _ in 0..count {
            // However long an island takes, it takes one frame.
            while self.get::<scenes::Nurseries>().are_at_work() {
                std::thread::sleep(Duration::from_millis(1));
            }
            self.0.update();
        }
    }

    #[track_caller]
    pub(crate) fn wait_for<S: States>(&mut self, state: S) {
        let has_come = (0..600).any(|_| {
            self.frames(1);
            self.0.world().get_resource::<State<S>>().is_some_and(|now| *now.get() == state)
        });
        assert!(has_come, "{state:?} never came");
        self.frames(2);
    }

    /// For what another thread does.
    #[track_caller]
    pub(crate) fn wait_until(&mut self, mut is_done: impl FnMut(&mut Self) -> bool) {
        let began = Instant::now();
        while !is_done(self) {
            assert!(began.elapsed() < Duration::from_secs(90));
            std::thread::sleep(Duration::from_millis(20));
            self.frames(1);
        }
    }

    /// The letter is always wrong, as on a foreign keyboard: only the key's place may count.
    pub(crate) fn key(&mut self, key_code: KeyCode, state: ButtonState) {
        self.key_saying(key_code, "é", state);
    }

    fn key_saying(&mut self, key_code: KeyCode, letter: &str, state: ButtonState) {
        let logical_key = Key::Character(letter.into());
        let window = Entity::PLACEHOLDER;
        self.0.world_mut().send_event(KeyboardInput {
            key_code,
            logical_key,
            state,
            text: None,
            repeat: false,
            window,
        });
    }

    /// Down and up within one frame.
    pub(crate) fn tap(&mut self, key: KeyCode) {
        self.key(key, ButtonState::Pressed);
        self.key(key, ButtonState::Released);
        self.frames(2);
    }

    fn plug(&mut self, pad: Entity, connection: GamepadConnection) {
        self.0.world_mut().send_event(GamepadConnectionEvent::new(pad, connection));
        self.frames(2);
    }

    fn new_gamepad(&mut self) -> Entity {
        let pad = self.0.world_mut().spawn_empty().id();
        self.plug(
            pad,
            GamepadConnection::Connected { name: "Pad".into(), vendor_id: None, product_id: None },
        );
        pad
    }

    /// From the middle, as a thumb does it.
    fn tilt(&mut self, pad: Entity, axis: GamepadAxis, value: f32) {
        [0.3 * value, value].into_iter().for_each(|value| self.set_axis(pad, axis, value));
    }

    fn set_axis(&mut self, pad: Entity, axis: GamepadAxis, value: f32) {
        self.0
            .world_mut()
            .send_event(RawGamepadEvent::Axis(RawGamepadAxisChangedEvent::new(pad, axis, value)));
    }

    fn push(&mut self, pad: Entity, button: GamepadButton) {
        for value in [1.0, 0.0] {
            self.0.world_mut().send_event(RawGamepadEvent::Button(
                RawGamepadButtonChangedEvent::new(pad, button, value),
            ));
            self.frames(2);
        }
    }

    pub(crate) fn hero(&mut self) -> (Mut<'_, Hero>, &Body) {
        let world = self.0.world_mut();
        world.query::<(&mut Hero, &Body)>().single_mut(world).unwrap()
    }

    pub(crate) fn kill_heroes(&mut self) {
        let world = self.0.world_mut();
        for mut health in world.query_filtered::<&mut Health, With<Hero>>().iter_mut(world) {
            *health = Health::new(0.0, health.max());
        }
    }

    /// The hero's last step, as (right, up) on the screen.
    pub(crate) fn stride_on_screen(&mut self) -> Vec2 {
        let stride = self.hero().1.stride();
        self.get::<Lenses>().active.view.to_local(stride).normalize_or_zero()
    }
}

#[test]
fn twenty_rounds_of_title_play_and_results_leave_the_entity_count_where_it_began() {
    let mut game = TestApp::new(
        Content::modded(
            "wave.opening.start = 0.1\nhorde.spring_warning = 0\ntheme.title_seeds = ['one']",
        )
        .unwrap(),
    );
    let at_first = game.0.world().entities().len();
    for round in 0..20 {
        game.tap(KeyCode::Enter);
        game.wait_for(Page::NewRun);
        game.tap(KeyCode::Enter);
        game.wait_for(AppState::Playing);
        game.frames(40);
        game.tap(KeyCode::Escape);
        game.wait_for(Play::Paused);
        game.tap(KeyCode::Escape);
        game.wait_for(Play::Running);
        assert!(game.0.world().entities().len() > at_first);
        game.kill_heroes();
        game.wait_for(AppState::Results);
        game.frames(26);
        game.tap(KeyCode::Escape);
        game.wait_for(AppState::Title);
        assert_eq!(game.0.world().entities().len(), at_first, "after round {round}");
    }
}

#[test]
fn the_view_leaves_the_checksum_alone() {
    let content = Content::test_game();
    let mut game = TestApp::playing(content.clone());
    let mut headless = Headless::restore(&content, &Snapshot::take(game.0.world())).unwrap();
    game.0.insert_resource(Autopilot::all(Bot::Novice));
    game.frames(400);
    headless.play(Bot::Novice, game.get::<Run>().now);
    assert!(headless.report().tiles_burned > 0 && game.get::<Sprites>().drawn > 100);
    assert_eq!(Snapshot::take(game.0.world()).checksum(), headless.snapshot().checksum());
}

#[test]
fn the_up_key_walks_up_the_screen_on_any_keyboard_layout() {
    let mut game = TestApp::playing(Content::test_game());
    game.key(KeyCode::KeyW, ButtonState::Pressed);
    game.frames(3);
    assert!(game.stride_on_screen().abs_diff_eq(Vec2::Y, 1e-2));
}

#[test]
fn losing_the_focus_pauses_and_no_key_sticks() {
    let mut game = TestApp::playing(Content::test_game());
    game.key(KeyCode::KeyD, ButtonState::Pressed);
    game.frames(3);
    let focus = |focused| WindowFocused { window: Entity::PLACEHOLDER, focused };
    game.0.world_mut().send_event(focus(false));
    game.frames(3);
    assert_eq!(*game.get::<State<Play>>(), Play::Running, "it never had the focus");
    game.0.world_mut().send_event_batch([focus(true), focus(false)]);
    game.0.world_mut().send_event(bevy::input::keyboard::KeyboardFocusLost);
    game.wait_for(Play::Paused);
    let paused_at = game.get::<Run>().now;
    game.frames(30);
    assert_eq!(game.get::<Run>().now, paused_at);

    game.tap(KeyCode::Escape);
    game.wait_for(Play::Running);
    assert!(game.get::<Run>().now > paused_at);
    assert_eq!(game.stride_on_screen(), Vec2::ZERO);
}

#[test]
fn a_gamepad_alone_starts_and_plays_a_run_and_pauses_it_when_unplugged() {
    let mut game = TestApp::new(Content::test_game());
    // Another is plugged in first, and lies idle.
    let [_, pad] = [(); 2].map(|()| game.new_gamepad());
    game.push(pad, GamepadButton::South);
    game.push(pad, GamepadButton::South);
    game.wait_for(AppState::Playing);

    game.tilt(pad, GamepadAxis::LeftStickX, -1.0);
    game.tilt(pad, GamepadAxis::RightStickY, 1.0);
    game.frames(3);
    assert!(game.stride_on_screen().abs_diff_eq(Vec2::NEG_X, 1e-2));
    let up = game.get::<Lenses>().active.view.up();
    let world = game.0.world_mut();
    assert!(
        world
            .query_filtered::<&Body, With<Shot>>()
            .single(world)
            .unwrap()
            .stride()
            .normalize()
            .abs_diff_eq(up, 1e-3)
    );
    game.push(pad, GamepadButton::South);
    assert!(game.hero().0.dashing_for.is_running());

    game.plug(pad, GamepadConnection::Disconnected);
    game.wait_for(Play::Paused);
    game.tap(KeyCode::Enter);
    game.wait_for(Play::Running);
}

#[test]
fn what_is_drawn_follows_the_view_and_not_the_size_of_the_map() {
    for size in [256, 1024] {
        let mut game =
            TestApp::playing(Content::modded(&format!("mode.standard.map_size = {size}")).unwrap());
        let visible = game.get::<Visible>();
        assert!(
            (4..=20).contains(&visible.chunks.len()) && visible.props.len() < 900,
            "at size {size}"
        );

        game.tap(KeyCode::KeyC);
        let visible = game.get::<Visible>();
        assert!(game.get::<Rig>().is_overview && visible.props.len() == visible.all_props);
    }
}

#[test]
fn nothing_in_view_or_within_two_tiles_of_it_is_culled() {
    let mut game = TestApp::playing(Content::test_game());
    game.tap(KeyCode::Minus);
    game.frames(60);
    let visible = game.get::<Visible>();
    let land = game.get::<Land>();
    let near = game.get::<Lenses>().active.view.padded(2.0);
    let mut props = 0;
    for tile in land.tiles().tiles().filter(|&tile| near.contains(centre_of(tile))) {
        assert!(visible.shows(centre_of(tile)), "the ground at {tile}");
        if land[tile].prop.is_some() {
            assert!(visible.props.contains(&tile), "the prop at {tile}");
            props += 1;
        }
    }
    assert!(props > 0);
}

#[test]
fn cards_ignore_a_press_in_their_first_moments_and_take_a_later_one() {
    let mut game = TestApp::playing(Content::test_game());
    game.hero().0.embers = game.get::<Content>().rules.growth.cost_of(1);
    game.wait_for(Play::LevelUp);
    game.frames(12);
    game.tap(KeyCode::Space);
    game.click("Skip");
    game.frames(20);
    assert_eq!(*game.get::<State<Play>>(), Play::LevelUp);

    game.tap(KeyCode::Escape);
    game.wait_for(Play::Paused);
    game.tap(KeyCode::Escape);
    game.wait_for(Play::LevelUp);
    game.frames(26);
    game.tap(KeyCode::Space);
    game.wait_for(Play::Running);
}
