//! Which effects a frame asks for. However often it asks for one, that is one cue: the nearest.

use std::collections::BTreeMap;

use bevy::{math::FloatPow, prelude::*};

use super::mixer::{Bearing, Mixer};
use crate::{
    content::{
        Content, Id,
        look::{Audio, Sound},
        rules,
        sounds::Sounds,
    },
    scenes::{AppState, moments::Moments},
    sim::{Outcome, Run, SimEvent, SimEventKind, damage::Health, hero::Hero, terrain::Land},
    spatial::TurnedRect,
    units::TICKS_PER_SECOND,
    view::camera::Lenses,
};

/// The fight behind the title is heard from afar.
const TITLE_GAIN: f32 = 0.25;

/// Asks for one of the interface's sounds.
#[derive(Event, Clone, Copy)]
pub(crate) struct UiSound(pub(crate) fn(&Audio) -> Id<Sound>);

#[derive(Resource, Default)]
pub(super) struct Cues(pub(super) BTreeMap<Id<Sound>, Bearing>);

impl Cues {
    fn add(&mut self, sound: Id<Sound>, bearing: Bearing) {
        let nearest = self.0.entry(sound).or_insert(bearing);
        if bearing.gain > nearest.gain {
            *nearest = bearing;
        }
    }
}

/// Full near the middle of the screen, and gone at twice the distance to its side.
pub(super) fn bearing(at: Vec2, view: &TurnedRect) -> Bearing {
    let offset = view.to_local(at - view.centre) / view.half_size.x;
    Bearing {
        gain: (1.15 - 0.6 * offset.length()).clamp(0.0, 1.0).squared(),
        pan: (offset.x * 0.9).clamp(-0.8, 0.8),
    }
}

pub(super) fn hear_events(
    mut events: EventReader<SimEvent>,
    mut cues: ResMut<Cues>,
    content: Res<Content>,
    run: Res<Run>,
    lenses: Res<Lenses>,
    scene: Res<State<AppState>>,
) {
    let look = &content.look;
    let audio = &content.look.audio;
    for event in events.read() {
        let sound = match event.kind {
            SimEventKind::Ray { .. } | SimEventKind::Took(..) => None,
            SimEventKind::Fired(owner, _) => look.of_firing(owner).1,
            SimEventKind::Cast(spell) => look.spells[spell].cast_sound,
            SimEventKind::Burst(spell, _) => look.spells[spell].burst_sound,
            SimEventKind::Warned(attack) => look.attacks[attack].warning_sound,
            SimEventKind::Struck(attack) => look.attacks[attack].struck_sound,
            SimEventKind::BossCame(kind) => look.enemies[kind].arrival_sound,
            SimEventKind::EnemyHit(kind, _) => look.enemies[kind].hit_sound,
            SimEventKind::EnemyDied(kind) => look.enemies[kind].death_sound,
            SimEventKind::HeroHit(seat) => look.heroes[run.hero(seat)].hit_sound,
            SimEventKind::HeroDied(seat) => look.heroes[run.hero(seat)].death_sound,
            SimEventKind::PropBurnedDown(prop) => look.props[prop].fall_sound,
            SimEventKind::PropFlooded(_) | SimEventKind::Waded => Some(audio.splash),
            SimEventKind::Dashed => Some(audio.dash),
            SimEventKind::Blocked => Some(audio.blocked),
            SimEventKind::Found(_) => Some(audio.found),
            SimEventKind::SiteClaimed(site) => look.sites[site].fired_sound.or(Some(audio.relic)),
            SimEventKind::Turned(terrain, _) => look.terrains[terrain].turned_sound,
            SimEventKind::Rekindled(_) => Some(look.seats.rekindled_sound),
            SimEventKind::EmberTaken => Some(audio.ember_taken),
            SimEventKind::LevelGained(_) => Some(audio.level_gained),
            SimEventKind::Outlived(_) => Some(audio.feat),
            SimEventKind::Steam => Some(audio.steam),
        };
        let Some(sound) = sound else { continue };
        let mut heard = bearing(event.at, &lenses.follow.view);
        if matches!(event.kind, SimEventKind::BossCame(_)) {
            heard.gain = 1.0;
        }
        if *scene == AppState::Title {
            heard.gain *= if look.sounds[sound].urgent { 0.0 } else { TITLE_GAIN };
        }
        if heard.gain > 0.01 {
            cues.add(sound, heard);
        }
    }
}

/// What each alarm stood at in the last frame.
#[derive(Default)]
pub(super) struct Alarms {
    is_front_announced: bool,
    events: Vec<Id<rules::Event>>,
    has_ended: bool,
    second: u32,
}

pub(super) fn hear_alarms(
    mut cues: ResMut<Cues>,
    content: Res<Content>,
    run: Res<Run>,
    land: Res<Land>,
    scene: Res<State<AppState>>,
    heroes: Query<(&Hero, &Health)>,
    mut last: Local<Alarms>,
) {
    let now = Alarms {
        is_front_announced: run.front(&content.rules, land.marks()).announced().is_some(),
        events: run.happenings(&content.rules).map(|it| it.event).collect(),
        has_ended: run.outcome != Outcome::Running,
        second: run.now.0 / TICKS_PER_SECOND,
    };
    let audio = &content.look.audio;
    let alarms = [
        (
            now.is_front_announced && !last.is_front_announced,
            content.look.scene(run.climate).front_sound,
        ),
        (
            now.has_ended && !last.has_ended,
            if run.outcome == Outcome::Won { audio.victory } else { audio.defeat },
        ),
        (
            now.second != last.second
                && heroes.iter().any(|(hero, health)| {
                    !hero.is_down && health.share() < content.look.feel.low_health
                }),
            audio.heartbeat,
        ),
    ];
    let of_events = now
        .events
        .iter()
        .filter_map(|it| Some((!last.events.contains(it), content.look.events[*it].sound?)));
    for (_, sound) in
        alarms.into_iter().chain(of_events).filter(|alarm| alarm.0 && *scene == AppState::Playing)
    {
        cues.add(sound, Bearing::CENTRE);
    }
    *last = now;
}

pub(super) fn hear_moments(mut cues: ResMut<Cues>, moments: Res<Moments>, content: Res<Content>) {
    if let Some(moment) = moments.current().filter(|moment| moment.has_just_reached(0.0)) {
        cues.add(content.look.moments[moment.kind].sound, Bearing::CENTRE);
    }
}

pub(super) fn hear_ui_sounds(
    mut ui_sounds: EventReader<UiSound>,
    mut cues: ResMut<Cues>,
    content: Res<Content>,
) {
    ui_sounds
        .read()
        .for_each(|UiSound(which)| cues.add(which(&content.look.audio), Bearing::CENTRE));
}

pub(super) fn play_cues(
    mut cues: ResMut<Cues>,
    mut mixer: ResMut<Mixer>,
    content: Res<Content>,
    sounds: Res<Sounds>,
    time: Res<Time<Real>>,
) {
    let mut loudest_first = Vec::from_iter(std::mem::take(&mut cues.0));
    loudest_first.sort_by(|a, b| b.1.gain.total_cmp(&a.1.gain));
    for (sound, bearing) in loudest_first {
        mixer.play(sound, &content.look.sounds[sound], &sounds[sound], bearing, time.elapsed());
    }
    mixer.advance(time.elapsed());
}
