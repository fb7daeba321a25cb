//! The work of parsing an SVG, reckoned before it is done.
//!
//! The parser copies a `use`, a marker, a mask or a pattern for each place that it appears in, so a few
//! that nest can ask for gigabytes. This walks the XML the same way, and builds nothing. It may count too
//! much, and never much too little.

use std::{cell::Cell, collections::HashMap};

use resvg::usvg::roxmltree::{Document, Node, NodeId};
use simplecss::{AttributeOperator, DeclarationTokenizer, PseudoClass, StyleSheet};

const AN_ELEMENT: u64 = 100;
const A_BYTE_OF_OUTLINE: u64 = 6;
/// Each property of an element is looked for in all that hold it.
const A_LEVEL: u64 = 6;
const A_STOP: u64 = 5;

/// Of elements and the links between them. The parser goes no deeper either.
const DEEPEST: usize = 1024;
/// The bytes that XML entities may come to.
const MOST_EXPANDED: usize = 16 << 20;
const SHAPES: [&str; 7] = ["path", "rect", "circle", "ellipse", "line", "polyline", "polygon"];

/// As much work as reading this many bytes of XML.
#[derive(Clone, Copy)]
pub(super) struct Weight(pub(super) u64);

impl Weight {
    const MOST_FOR_ONE: Self = Self(20_000_000);
    pub(super) const MOST_FOR_ALL: Self = Self(100_000_000);

    /// Of a style sheet. `None`, here and below, if it is more than one picture may take.
    pub(super) fn of_parsing(css: &str) -> Option<Self> {
        // After each declaration and each bad rule, the parser works out its line and column from the top.
        let cost_at = |marks: &[u8]| {
            let mut column = 0;
            let costs = css.bytes().zip(0_u64..).map(|(byte, offset)| {
                column = if byte == b'\n' { 0 } else { column + 1 };
                if marks.contains(&byte) { offset / 80 + column / 14 } else { 0 }
            });
            costs.sum::<u64>()
        };
        Some(Self(cost_at(b":").max(cost_at(b"{@")))).filter(|it| it.0 <= Self::MOST_FOR_ONE.0)
    }

    /// With that of a document under its style sheet.
    pub(super) fn and(self, document: &Document, sheet: &StyleSheet) -> Option<Self> {
        let mut ids = HashMap::<_, Vec<_>>::new();
        for node in document.descendants() {
            if let Some(id) = node.attribute("id") {
                ids.entry(id).or_default().push(node);
            }
        }
        let left = Cell::new(Some(Self::MOST_FOR_ONE.0 - self.0));
        Walk { ids: &ids, sheet, left: &left, open: Vec::new() }
            .visit(document.root_element(), &[]);
        left.get().map(|left| Self(Self::MOST_FOR_ONE.0 - left))
    }
}

/// Whether its entities are short enough to be written out. Illustrator declares a few.
pub(super) fn has_modest_entities(xml: &str) -> bool {
    let values = xml.split("<!ENTITY").skip(1).filter_map(|declaration| {
        let (start, quote) = declaration.match_indices(['"', '\'']).next()?;
        declaration[start + 1..].split(quote).next()
    });
    let (longest, nests) = values.fold((0, false), |(longest, nests), it| {
        (it.len().max(longest), nests || it.contains('&'))
    });
    // The XML parser follows at most this many from within one.
    let each = if nests { 256 * longest } else { longest };
    each.saturating_mul(xml.matches('&').count()) <= MOST_EXPANDED
}

/// The name and value of each attribute, and of each declaration in `style`.
pub(super) fn properties<'a>(node: Node<'a, '_>) -> impl Iterator<Item = (&'a str, &'a str)> {
    let style = DeclarationTokenizer::from(node.attribute("style").unwrap_or_default());
    let attributes = node.attributes().filter(|it| it.name() != "style");
    attributes.map(|it| (it.name(), it.value())).chain(style.map(|it| (it.name, it.value)))
}

/// The ids in each `url(#id)` of a value.
pub(super) fn linked_ids(value: &str) -> impl Iterator<Item = &str> {
    let rests = value.split("url(").skip(1).filter_map(|rest| rest.split_once('#'));
    rests.filter_map(|(_, id)| id.split([')', '"', '\'']).next()).map(str::trim)
}

/// Of a shape's outline. A circle or a rectangle has a few.
fn corners(shape: Node) -> u64 {
    let [path, points] = ["d", "points"].map(|name| shape.attribute(name).unwrap_or_default());
    let segments = svgtypes::SimplifyingPathParser::from(path).map_while(Result::ok);
    (8 + segments.count() + svgtypes::PointsParser::from(points).count()) as u64
}

/// A property that names another element.
#[derive(Clone, Copy)]
struct Link<'a> {
    property: &'a str,
    target: Node<'a, 'a>,
}

impl Link<'_> {
    /// Whether each shape inside the element gets it, instead of the element as a whole.
    fn is_inherited(&self) -> bool {
        matches!(self.property, "fill" | "stroke") || self.property.starts_with("marker")
    }
}

struct Walk<'a> {
    ids: &'a HashMap<&'a str, Vec<Node<'a, 'a>>>,
    sheet: &'a StyleSheet<'a>,
    /// `None` once it is overspent, and then the walk ends.
    left: &'a Cell<Option<u64>>,
    open: Vec<NodeId>,
}

fn spend(left: &Cell<Option<u64>>, cost: u64) -> Option<()> {
    left.set(left.get().and_then(|left| left.checked_sub(cost)));
    left.get().map(drop)
}

impl<'a> Walk<'a> {
    /// `outer` are the links of the elements that hold it.
    fn visit(&mut self, node: Node<'a, 'a>, outer: &[Link<'a>]) -> Option<()> {
        let depth = self.open.len();
        let outline = ["d", "points"].map(|name| node.attribute(name).map_or(0, str::len) as u64);
        let outline = outline[0] + outline[1];
        let cost = AN_ELEMENT + A_LEVEL * depth as u64 + A_BYTE_OF_OUTLINE * outline;
        spend(self.left, if depth > DEEPEST { u64::MAX } else { cost + outer.len() as u64 })?;
        if self.open.contains(&node.id()) {
            return Some(());
        }
        self.open.push(node.id());
        let tag = node.tag_name().name();
        let (own, takes_outer) = self.links_of(node)?;
        let all = [outer, &own].concat();
        for (index, link) in all.iter().enumerate() {
            let applies = match link.is_inherited() {
                true => SHAPES.contains(&tag),
                false => index >= outer.len() || takes_outer,
            };
            if link.property == "href" {
                if index >= outer.len() && tag != "a" {
                    self.follow(link.target, if tag == "use" { &all } else { &[] })?;
                }
            } else if applies {
                let before = self.left.get()?;
                self.follow(link.target, &[])?;
                let is_at_each_corner = matches!(link.property, "marker" | "marker-mid");
                let more = if is_at_each_corner { corners(node) } else { 0 };
                spend(self.left, (before - self.left.get()?).saturating_mul(more) + outline)?;
            }
        }
        if tag.ends_with("Gradient") {
            spend(self.left, A_STOP * node.children().count() as u64)?;
        } else {
            node.children().filter(Node::is_element).try_for_each(|it| self.visit(it, &all))?;
        }
        self.open.pop().map(drop)
    }

    /// What is linked to inherits from where it is written, as well as from a `use` of it.
    fn follow(&mut self, target: Node<'a, 'a>, from_user: &[Link<'a>]) -> Option<()> {
        let mut outer = from_user.to_vec();
        if !target.tag_name().name().ends_with("Gradient") {
            for holder in target.ancestors().skip(1).filter(Node::is_element) {
                outer.extend(self.links_of(holder)?.0);
            }
        }
        self.visit(target, &outer)
    }

    /// Its links, and whether it says `inherit`.
    fn links_of(&self, node: Node<'a, 'a>) -> Option<(Vec<Link<'a>>, bool)> {
        spend(self.left, self.sheet.rules.len() as u64 / 2)?;
        let styled = Styled { node, left: self.left };
        let rules = self.sheet.rules.iter().filter(|rule| rule.selector.matches(&styled));
        let of_sheet = rules.flat_map(|rule| &rule.declarations).map(|it| (it.name, it.value));
        let mut links = Vec::new();
        let mut takes_outer = false;
        spend(self.left, A_LEVEL + node.attribute("style").map_or(0, str::len) as u64)?;
        for (property, value) in properties(node).chain(of_sheet) {
            spend(self.left, 1 + value.len() as u64)?;
            takes_outer |= value.trim() == "inherit";
            let href = value.trim().strip_prefix('#').filter(|_| property == "href");
            for &target in linked_ids(value).chain(href).filter_map(|id| self.ids.get(id)).flatten()
            {
                spend(self.left, 1)?;
                links.push(Link { property, target });
            }
        }
        spend(self.left, 0).map(|()| (links, takes_outer))
    }
}

/// An element for selectors to match. Each step is paid for, since a selector can backtrack without end.
#[derive(Clone, Copy)]
struct Styled<'a> {
    node: Node<'a, 'a>,
    left: &'a Cell<Option<u64>>,
}

impl simplecss::Element for Styled<'_> {
    fn parent_element(&self) -> Option<Self> {
        spend(self.left, 1)?;
        Some(Self { node: self.node.parent_element()?, ..*self })
    }

    fn prev_sibling_element(&self) -> Option<Self> {
        spend(self.left, 1)?;
        Some(Self { node: self.node.prev_sibling_element()?, ..*self })
    }

    fn has_local_name(&self, name: &str) -> bool {
        self.node.tag_name().name() == name
    }

    fn attribute_matches(&self, name: &str, operator: AttributeOperator) -> bool {
        self.node.attribute(name).is_some_and(|value| {
            spend(self.left, value.len() as u64 / 16).is_some() && operator.matches(value)
        })
    }

    fn pseudo_class_matches(&self, class: PseudoClass) -> bool {
        class == PseudoClass::FirstChild && self.prev_sibling_element().is_none()
    }
}
