//! A quadtree over things that stay where they are, asked with a rotated rectangle.
//!
//! A thing goes to the quarter that holds its centre, and a node's bounds fit what it holds.
//! So nothing is stored twice or left behind in an upper node, whatever its size.

use std::ops::Range;

use bevy::math::{Rect, Vec2};

use super::TurnedRect;

const LEAF_CAPACITY: usize = 32;
/// Ends the splitting of many things on one spot.
const MAX_DEPTH: u32 = 12;

pub(crate) struct Quadtree<T> {
    /// Each node is followed by its descendants.
    nodes: Vec<Node>,
    /// Ordered so that each node's items are side by side.
    items: Vec<(Rect, T)>,
}

struct Node {
    bounds: Rect,
    items: Range<usize>,
    /// The first node that is not a descendant of this one.
    next: usize,
}

impl<T> Quadtree<T> {
    pub(crate) fn new(area: Rect, items: Vec<(Rect, T)>) -> Self {
        let mut tree = Self { nodes: Vec::new(), items };
        tree.build(area, 0..tree.items.len(), 0);
        tree
    }

    fn build(&mut self, area: Rect, range: Range<usize>, depth: u32) {
        let items = &mut self.items[range.clone()];
        let Some(bounds) = items.iter().map(|(rect, _)| *rect).reduce(|a, b| a.union(b)) else {
            return;
        };
        let index = self.nodes.len();
        self.nodes.push(Node { bounds, items: range.clone(), next: 0 });

        if range.len() > LEAF_CAPACITY && depth < MAX_DEPTH {
            let middle = area.center();
            let quarter_of = |(rect, _): &(Rect, T)| rect.center().cmpge(middle).bitmask();
            items.sort_by_key(quarter_of);
            let mut start = range.start;
            for quarter in 0..4 {
                let rest = &self.items[start..range.end];
                let end = start + rest.partition_point(|item| quarter_of(item) == quarter);
                let side = Vec2::new((quarter & 1) as f32, (quarter >> 1) as f32);
                let corner = area.min + side * area.size();
                self.build(Rect::from_corners(middle, corner), start..end, depth + 1);
                start = end;
            }
        }
        self.nodes[index].next = self.nodes.len();
    }

    /// Calls `found` once for everything that touches `view`.
    pub(crate) fn query(&self, view: &TurnedRect, mut found: impl FnMut(&T)) {
        let mut index = 0;
        while let Some(node) = self.nodes.get(index) {
            if !view.touches(node.bounds) {
                index = node.next;
                continue;
            }
            index += 1;
            if node.next == index {
                let items = self.items[node.items.clone()].iter();
                items.filter(|(rect, _)| view.touches(*rect)).for_each(|(_, item)| found(item));
            }
        }
    }

    pub(crate) fn node_bounds(&self) -> impl Iterator<Item = Rect> {
        self.nodes.iter().map(|node| node.bounds)
    }
}

#[cfg(test)]
mod tests {
    use rand::{Rng, SeedableRng};
    use rand_pcg::Pcg32;

    use super::*;

    const AREA: Rect = Rect { min: Vec2::ZERO, max: Vec2::splat(256.0) };

    fn point(rng: &mut Pcg32, range: Range<f32>) -> Vec2 {
        Vec2::new(rng.random_range(range.clone()), rng.random_range(range))
    }

    #[test]
    fn a_query_finds_exactly_what_a_scan_finds() {
        let mut hits = 0;
        let mut piles_hit = 0;
        for seed in 0..40 {
            let rng = &mut Pcg32::seed_from_u64(seed);
            let mut rects: Vec<Rect> = (0..rng.random_range(0..1500))
                .map(|_| Rect::from_center_size(point(rng, -20.0..276.0), point(rng, 0.0..18.0)))
                .collect();
            let spot = Rect::from_center_size(point(rng, 0.0..256.0), Vec2::ZERO);
            rects.extend(std::iter::repeat_n(spot, if seed % 2 == 0 { 3000 } else { 0 }));
            let tree = Quadtree::new(AREA, rects.iter().copied().zip(0..).collect());

            for _ in 0..25 {
                let centre = point(rng, -30.0..286.0);
                let half_size = point(rng, 0.0..120.0);
                let view = TurnedRect::new(centre, half_size, rng.random_range(-4.0..4.0));
                let scanned: Vec<_> =
                    (0..rects.len()).filter(|&i| view.touches(rects[i])).collect();
                let mut found = Vec::new();
                tree.query(&view, |&index| found.push(index));
                found.sort_unstable();
                assert_eq!(found, scanned, "seed {seed}, {view:?}");
                hits += found.len();
                piles_hit += usize::from(found.len() >= 3000);
            }
        }
        assert!(hits > 10_000 && piles_hit > 10, "{hits} hits, {piles_hit} piles");
    }
}
