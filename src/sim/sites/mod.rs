//! Sites: relics on ground that the front will take, and places that ask for a decision.

mod placing;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Begin, Run, RunRules, SimEvent, SimEventKind, Step, Tally, Tick,
    damage::{Damage, DamageSource, Element, HeroVictim, Hit, Origin},
    deal::draw_modifiers,
    director::{Spring, Springs},
    fire::Fire,
    front::Front,
    geometry::{any_direction, fan},
    growth::{self, Build, Prize, share_out},
    horde::Rank,
    party::Party,
    rng::WaveRng,
    terrain::{Cover, Land},
    triggers::{Occasion, Occasions},
};
use crate::{
    content::{
        Id,
        rules::{Claim, Guard, On, Owner, Site, Source},
    },
    spatial::{centre_of, tile_at, tiles_within},
    units::{Ticks, never},
};

/// A guard comes from so many springs at most, this far outside the site.
const GUARD_SPRINGS: u32 = 4;
const GUARD_BERTH: f32 = 3.0;
/// Of the ground that a site keeps oiled, if it needs fire.
const TINDER_RADIUS: f32 = 1.5;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Begin, placing::place_sites.in_set(Step::Sites)).add_systems(
        Tick,
        (placing::bring_sites, tend_sites, claim_sites, settle_goals, call_guards)
            .chain()
            .in_set(Step::Sites),
    );
}

#[derive(Resource, Clone, Serialize, Deserialize, Deref)]
pub(crate) struct Sites(pub(super) Vec<PlacedSite>);

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct PlacedSite {
    pub(crate) site: Id<Site>,
    pub(crate) at: Vec2,
    /// It is neither claimed nor lost.
    pub(crate) is_open: bool,
    /// How long a hero has stood by it, or fire has burned there.
    pub(crate) claimed_for: Ticks,
    pub(crate) claimed_at: Option<Ticks>,
}

impl PlacedSite {
    pub(super) fn new(site: Id<Site>, at: Vec2) -> Self {
        Self { site, at, is_open: true, claimed_for: Ticks::ZERO, claimed_at: None }
    }

    /// A tide that will ebb gives it back.
    pub(super) fn is_lost(&self, front: Front, land: &Land) -> bool {
        front.origin.takes(front.lasting, *land.heights().nearest(tile_at(self.at)))
    }
}

fn tend_sites(
    mut sites: ResMut<Sites>,
    mut land: ResMut<Land>,
    run: Res<Run>,
    rules: Res<RunRules>,
) {
    let front = run.front(&rules, land.marks());
    for placed in &mut sites.0 {
        // In a mode with rounds, the ebb leaves them as new.
        if rules.modes[run.mode].round_at(run.now).1 == Ticks::ZERO {
            *placed = PlacedSite::new(placed.site, placed.at);
        }
        placed.is_open &= !placed.is_lost(front, &land);
        if placed.is_open && rules.sites[placed.site].needs == Claim::Fire {
            for tile in tiles_within(placed.at, TINDER_RADIUS) {
                if land.is_firm(tile) && !land[tile].oiled && land[tile].cover != Cover::Burning {
                    land.edit(tile, |tile| tile.oiled = true);
                }
            }
        }
    }
}

fn claim_sites(
    mut sites: ResMut<Sites>,
    mut heroes: Query<(HeroVictim, &mut Build)>,
    mut occasions: ResMut<Occasions>,
    mut tally: ResMut<Tally>,
    damage: Damage,
    party: Res<Party>,
    land: Res<Land>,
    fire: Res<Fire>,
    run: Res<Run>,
    rules: Res<RunRules>,
    mut events: EventWriter<SimEvent>,
) {
    for placed in sites.0.iter_mut().filter(|it| it.is_open && !land.footing_at(it.at).is_water()) {
        let site = &rules.sites[placed.site];
        let hero = party.nearest(placed.at);
        let distance = placed.at.distance(hero.at);
        let is_claiming = match site.needs {
            Claim::Hero => distance <= site.radius,
            Claim::Fire => {
                distance <= rules.spawning.site_sight
                    && tiles_within(placed.at, site.radius).any(|tile| fire.heat(tile) > 0.0)
            }
        };
        // Fire claims it for the one who lit it, and not for a partner who stands by.
        let lighter = || {
            let mut burning =
                tiles_within(placed.at, site.radius).filter(|&tile| fire.heat(tile) > 0.0);
            burning.find_map(|tile| party.in_seat(fire.seat(tile)?))
        };
        let hero =
            if is_claiming && site.needs == Claim::Fire { lighter().unwrap_or(hero) } else { hero };
        let Some((mut own, _)) = heroes.get_mut(hero.entity).ok().filter(|_| is_claiming) else {
            continue;
        };
        if site.costs > 0.0 && own.health.share() <= site.costs {
            continue;
        }
        // What has been gained is kept, so the hero can dodge out and come back.
        placed.claimed_for.0 += 1;
        if placed.claimed_for < site.claimed_in {
            continue;
        }
        placed.is_open = false;
        placed.claimed_at = Some(run.now);
        let owner = Owner::Site(placed.site);
        if site.costs > 0.0 {
            let origin = Origin::new(DamageSource::of(owner), Some(hero.seat));
            let price = Hit::steady(origin, Element::Physical, own.health.max() * site.costs);
            damage.deal(&price, &mut own);
        }

        if !own.hero.guests.contains(&owner) {
            own.hero.guests.insert(0, owner);
        }
        // Any other site has its price, so its gift is for the one who pays.
        let served = if site.relic {
            share_out(Prize::Relic, hero.seat, &mut tally, &run, &rules)
        } else {
            vec![hero.seat]
        };
        for (own, mut build) in heroes.iter_mut().filter(|(own, _)| served.contains(own.seat)) {
            if site.relic {
                growth::grant_relic(&mut build, &own.hero, &rules);
            }
            build.charms_owed.extend(site.charm);
        }
        let heard =
            Occasion::unheard((site.relic || run.is_party()).then_some(hero.seat), placed.at);
        occasions.push(Occasion { on: Some(On::Relic), about: Some(owner), ..heard });
        events.write(SimEventKind::SiteClaimed(placed.site).at(placed.at));
    }
}

/// A goal that is claimed ends its event, and one that is not goes with it.
fn settle_goals(mut sites: ResMut<Sites>, mut run: ResMut<Run>, rules: Res<RunRules>) {
    let (goals, now) = (Vec::from_iter(run.goals(&rules)), run.now);
    sites.0.retain(|placed| {
        let mut events = goals.iter().filter(|goal| goal.1 == placed.site).map(|goal| goal.0);
        if placed.claimed_at == Some(now) {
            run.quelled.extend(events.by_ref().map(|event| (event, now)));
        }
        !placed.is_open || events.next().is_some() || !rules.is_goal(placed.site)
    });
}

fn call_guards(
    mut springs: ResMut<Springs>,
    mut rng: ResMut<WaveRng>,
    sites: Res<Sites>,
    party: Res<Party>,
    land: Res<Land>,
    run: Res<Run>,
    rules: Res<RunRules>,
) {
    for placed in sites.iter() {
        let site = &rules.sites[placed.site];
        let Some(Guard { enemy, count, elite, every, within }) = site.guard else { continue };
        let is_due = if every == never() {
            placed.claimed_at == Some(run.now)
        } else {
            placed.is_open
                && run.now.0.is_multiple_of(every.0)
                && party.nearest(placed.at).at.distance(placed.at) <= within
        };
        if !is_due || !springs.has_room(false) {
            continue;
        }
        let (kind, each) = run.deal.recast(enemy, &rules);
        let count =
            if elite { count } else { ((count as f32 * each.min(10.0)).round() as u32).max(1) };
        let groups = count.min(GUARD_SPRINGS);
        for (group, way) in (0..).zip(fan(any_direction(&mut rng.0), groups, 360.0)) {
            let tile = tile_at(placed.at + way * (site.radius + GUARD_BERTH));
            let at = if land.is_firm(tile) { centre_of(tile) } else { placed.at };
            let brood = vec![kind; ((count + group) / groups) as usize];
            let mut spring = Spring::new(at, Source::Ground, brood, run.now, &rules);
            if elite {
                spring.rank = Rank::Elite;
                spring.modifiers = draw_modifiers(run.climate, run.now, &rules, &mut rng.0);
            }
            springs.open.push(spring);
        }
    }
}
