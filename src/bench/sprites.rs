//! `sprites`: the same moving figures, through our buffer and as a Bevy `Sprite` each.

use std::ops::Range;

use bevy::prelude::*;

use super::{
    Error, Request,
    render_bench::{BaselineEntity, RenderBench, Variant, during, on_turn_of},
    sheet::Sheet,
};
use crate::{
    content::{Id, look},
    parallel::{BATCH, for_each_job},
    view::{
        ViewSet,
        sprites::{Painter, Sprites},
    },
};

pub(super) fn set_up(request: &Request) -> Result<RenderBench, Error> {
    let field = Field::of(request.count);
    let mut render_bench = RenderBench::bare(
        request,
        request.content,
        || false,
        |app| {
            let ours = paint
                .run_if(during("game").or(during("game-sorted")))
                .after(ViewSet::Paint)
                .before(ViewSet::Finish);
            let theirs = (spawn_sprites.run_if(on_turn_of("bevy-sprites")), move_sprites)
                .chain()
                .after(ViewSet::Paint);
            app.insert_resource(field).add_systems(Update, (ours, theirs));
        },
    )?;
    render_bench.look_at(field.area());
    Ok(render_bench)
}

/// Things that wander about their places in a lattice, two to a tile.
#[derive(Resource, Clone, Copy)]
pub(super) struct Field {
    pub(super) count: u32,
    columns: u32,
}

impl Field {
    const GAP: f32 = std::f32::consts::FRAC_1_SQRT_2;

    pub(super) fn of(count: u32) -> Self {
        Self { count, columns: (count * 16 / 9).isqrt() }
    }

    pub(super) fn area(self) -> Rect {
        Rect::from_corners(
            Vec2::ZERO,
            UVec2::new(self.columns, self.count.div_ceil(self.columns)).as_vec2() * Self::GAP,
        )
        .inflate(2.0)
    }

    pub(super) fn place(self, number: u32, seconds: f32) -> Vec2 {
        let swing = |rate: f32| {
            let turns = (number % 97) as f32 * rate + seconds * 0.4;
            (2.0 * (turns - turns as u32 as f32) - 1.0).abs()
        };
        UVec2::new(number % self.columns, number / self.columns).as_vec2() * Self::GAP
            + Vec2::new(swing(0.37), swing(0.61))
    }
}

#[derive(Component)]
struct Number(u32);

/// The walk of each kind of enemy but the bosses.
fn walks(painter: &Painter) -> Vec<Id<look::Sprite>> {
    let kinds = painter.content.rules.enemies.iter().filter(|(_, kind)| kind.boss.is_none());
    let walks = Vec::from_iter(kinds.map(|(id, _)| painter.content.look.enemies[id].walk));
    if walks.is_empty() { vec![painter.content.look.effects.dot] } else { walks }
}

/// As the game paints a horde: in order while the camera is close, and otherwise on all cores.
fn paint(
    mut sprites: ResMut<Sprites>,
    field: Res<Field>,
    variant: Res<Variant>,
    time: Res<Time>,
    painter: Painter,
) {
    let (walks, count) = (walks(&painter), field.count as usize);
    let figures = |numbers: Range<usize>| {
        let walks = walks.iter().cycle().skip(numbers.start % walks.len());
        let (painter, field, seconds) = (&painter, *field, time.elapsed_secs());
        numbers
            .zip(walks)
            .map(move |(number, &walk)| painter.quad(walk, 0, field.place(number as u32, seconds)))
    };
    if painter.is_close() || variant.0 == "game-sorted" {
        return sprites.standing.extend(figures(0..count));
    }
    let parts = sprites.distant(count.div_ceil(BATCH)).iter_mut().enumerate();
    for_each_job(count > BATCH, parts, |(batch, part)| {
        part.extend(figures(batch * BATCH..count.min((batch + 1) * BATCH)));
    });
}

fn spawn_sprites(mut commands: Commands, field: Res<Field>, sheet: Res<Sheet>, painter: Painter) {
    let all = (0..field.count).zip(walks(&painter).into_iter().cycle());
    commands.spawn_batch(Vec::from_iter(
        all.map(|(number, walk)| (BaselineEntity, Number(number), sheet.sprite(walk))),
    ));
}

fn move_sprites(mut sprites: Query<(&Number, &mut Transform)>, field: Res<Field>, time: Res<Time>) {
    sprites.par_iter_mut().for_each(|(&Number(number), mut transform)| {
        let at = field.place(number, time.elapsed_secs());
        transform.translation = at.extend(-at.y / 10.0);
    });
}
