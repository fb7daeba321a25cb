//! The work of drawing a picture, reckoned before it is done.
//!
//! A few lines of SVG can ask for hours of drawing or for gigabytes. Counting, unlike a time limit,
//! gives every machine the same verdict.

use bevy::math::Vec2;
use resvg::{
    tiny_skia::{self, PathSegment},
    usvg::{
        Group, Node, Paint, Path, Rect, Transform, Tree, filter::Filter, filtra_types::Primitive,
    },
};

const A_NODE: f32 = 1000.0;
const A_LAYER_PIXEL: f32 = 10.0;
const A_FILTERED_PIXEL: f32 = 20.0;
const AN_EDGE_PIXEL: f32 = 10.0;
const A_DASH: f32 = 500.0;
/// Two edges of one shape that share a row of pixels. The rasteriser keeps such edges sorted.
const A_PAIR_OF_EDGES: f32 = 1.5;
/// With fewer corners and dashes than this, those pairs are not worth counting.
const SIMPLE_SHAPE: f32 = 32.0;

/// A filter's region may reach two pictures beyond each edge.
const FILTER_REACH: f32 = 5.0;

/// As much work as filling this many pixels with a plain colour.
#[derive(Clone, Copy)]
pub(super) struct Effort(pub(super) u64);

impl Effort {
    const MOST_FOR_ONE: Self = Self(1_000_000_000);
    /// It may need tens of megabytes.
    pub(super) const HEAVY: Self = Self(100_000_000);
    pub(super) const MOST_FOR_ALL: Self = Self(10_000_000_000);

    pub(super) fn of_png(size: Vec2) -> Self {
        Self((size.element_product() * A_LAYER_PIXEL) as u64)
    }

    /// `None` if it is more than one picture may take.
    pub(super) fn of_svg(tree: &Tree, transform: Transform, size: Vec2) -> Option<Self> {
        let mut budget = Budget(Self::MOST_FOR_ONE.0);
        budget.group(tree.root(), Canvas { transform, size, reach: size * FILTER_REACH }).ok()?;
        Some(Self(Self::MOST_FOR_ONE.0 - budget.0))
    }
}

/// What is left to spend. The count stops when it runs out, so counting is quick too.
struct Budget(u64);

struct Overspent;

/// Where something is drawn.
#[derive(Clone, Copy)]
struct Canvas {
    transform: Transform,
    size: Vec2,
    /// The largest layer that a filter may have.
    reach: Vec2,
}

impl Canvas {
    fn under(self, transform: Transform) -> Self {
        Self { transform: self.transform.pre_concat(transform), ..self }
    }

    fn scale(self) -> Vec2 {
        self.transform.get_scale().into()
    }

    /// In pixels, and at most `most`.
    fn size_of(self, bounds: Option<Rect>, most: Vec2) -> Vec2 {
        let drawn = bounds.and_then(|bounds| bounds.transform(self.transform));
        drawn.map_or(most, |drawn| Vec2::new(drawn.width(), drawn.height()).ceil().min(most))
    }
}

impl Budget {
    fn spend(&mut self, cost: f32) -> Result<(), Overspent> {
        self.0 = self.0.checked_sub(cost as u64).filter(|_| !cost.is_nan()).ok_or(Overspent)?;
        Ok(())
    }

    fn group(&mut self, group: &Group, canvas: Canvas) -> Result<(), Overspent> {
        self.spend(A_NODE)?;
        let mut canvas = canvas.under(group.transform());
        if group.should_isolate() {
            let most = if group.filters().is_empty() { canvas.size } else { canvas.reach };
            canvas.size = canvas.size_of(group.layer_bounding_box().map(|it| it.to_rect()), most);
            self.layer(canvas)?;
        }
        for filter in group.filters() {
            self.filter(filter, canvas)?;
        }
        for clip in std::iter::successors(group.clip_path(), |clip| clip.clip_path()) {
            self.layer(canvas)?;
            self.group(clip.root(), canvas.under(clip.transform()))?;
        }
        for mask in std::iter::successors(group.mask(), |mask| mask.mask()) {
            self.layer(canvas)?;
            self.group(mask.root(), canvas)?;
        }
        group.children().iter().try_for_each(|child| match child {
            Node::Group(group) => self.group(group, canvas),
            Node::Path(path) => self.path(path, canvas),
            // Neither is ever drawn.
            Node::Image(_) | Node::Text(_) => Ok(()),
        })
    }

    fn layer(&mut self, canvas: Canvas) -> Result<(), Overspent> {
        self.spend(canvas.size.element_product() * A_LAYER_PIXEL)
    }

    fn filter(&mut self, filter: &Filter, canvas: Canvas) -> Result<(), Overspent> {
        for node in filter.nodes() {
            let passes = match &node.primitive {
                Primitive::ConvolveMatrix(matrix) => matrix.kernel.len(),
                Primitive::Turbulence(noise) => noise.num_octaves.max(1) as usize,
                Primitive::Image(picture) => self.group(picture, canvas).map(|()| 1)?,
                _ => node.inputs.len().max(1),
            };
            self.spend(A_NODE + canvas.size.element_product() * A_FILTERED_PIXEL * passes as f32)?;
        }
        Ok(())
    }

    fn edges(&mut self, path: &Path, canvas: Canvas) -> Result<(), Overspent> {
        if path.fill().is_some() {
            self.spend(pairs_of_edges(path.data(), canvas) * A_PAIR_OF_EDGES)?;
        }
        let scale = canvas.scale().max_element();
        // A line of under a pixel is drawn as it is, and not as an outline.
        let outline =
            path.stroke().filter(|it| it.width().get() * scale > 1.0).and_then(|stroke| {
                let stroke = stroke.to_tiny_skia();
                let dashed = stroke.dash.as_ref().and_then(|dash| path.data().dash(dash, scale));
                dashed.as_ref().unwrap_or(path.data()).stroke(&stroke, scale)
            });
        self.spend(outline.map_or(0.0, |it| pairs_of_edges(&it, canvas) * A_PAIR_OF_EDGES))
    }

    fn path(&mut self, path: &Path, canvas: Canvas) -> Result<(), Overspent> {
        let size = canvas.size_of(path.stroke_bounding_box(), canvas.size);
        let points = path.data().points();
        let length: f32 = points.windows(2).map(|pair| pair[0].distance(pair[1])).sum();
        let edge =
            (length * canvas.scale().max_element()).min(points.len() as f32 * size.element_sum());
        let dashes = path
            .stroke()
            .and_then(|stroke| stroke.dasharray())
            .map_or(0.0, |pattern| length * pattern.len() as f32 / pattern.iter().sum::<f32>());
        self.spend(A_NODE + (edge + points.len() as f32) * AN_EDGE_PIXEL + dashes * A_DASH)?;
        if points.len() as f32 + dashes > SIMPLE_SHAPE {
            self.edges(path, canvas)?;
        }

        let paints = [path.fill().map(|it| it.paint()), path.stroke().map(|it| it.paint())];
        for paint in paints.into_iter().flatten() {
            let a_pixel = match paint {
                Paint::Color(_) => 1.0,
                Paint::LinearGradient(gradient) => gradient.stops().len() as f32,
                Paint::RadialGradient(gradient) => gradient.stops().len() as f32,
                Paint::Pattern(pattern) => {
                    // A pattern's tile is drawn whole, however little of it shows.
                    let scale = canvas.under(pattern.transform()).scale();
                    let tile = Canvas {
                        transform: Transform::from_scale(scale.x, scale.y),
                        size: Vec2::new(pattern.rect().width(), pattern.rect().height()) * scale,
                        ..canvas
                    };
                    self.layer(tile)?;
                    self.group(pattern.root(), tile)?;
                    A_FILTERED_PIXEL
                }
            };
            self.spend(size.element_product() * a_pixel)?;
        }
        Ok(())
    }
}

/// How many pairs of a shape's edges share a row. A curve counts as the lines between its points.
fn pairs_of_edges(shape: &tiny_skia::Path, canvas: Canvas) -> f32 {
    let Transform { ky, sy, ty, .. } = canvas.transform;
    // The rasteriser has four rows to a pixel.
    let row = |point: tiny_skia::Point| (4.0 * (point.x * ky + point.y * sy + ty)) as i32;
    let (mut tops, mut bottoms) = (Vec::new(), Vec::new());
    let (mut first, mut last) = (0, 0);
    for segment in shape.segments().chain([PathSegment::Close]) {
        let rows = match segment {
            PathSegment::LineTo(end) => [row(end); 3],
            PathSegment::QuadTo(control, end) => [control, end, end].map(row),
            PathSegment::CubicTo(one, other, end) => [one, other, end].map(row),
            PathSegment::Close | PathSegment::MoveTo(_) => [first; 3],
        };
        for next in rows {
            if next != last {
                tops.push(next.min(last));
                bottoms.push(next.max(last));
            }
            last = next;
        }
        if let PathSegment::MoveTo(start) = segment {
            (first, last) = (row(start), row(start));
        }
    }
    tops.sort_unstable();
    bottoms.sort_unstable();
    let under_way = |(begun, top): (usize, &i32)| begun - bottoms.partition_point(|it| it <= top);
    tops.iter().enumerate().map(under_way).map(|count| count as u64).sum::<u64>() as f32
}
