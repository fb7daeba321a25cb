//! Parses an SVG, and finds what of it will not be drawn.

use std::{
    collections::BTreeSet,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
};

use resvg::usvg::{
    self,
    roxmltree::{Document, ParsingOptions},
};
use simplecss::StyleSheet;

use super::weight::{self, Weight};
use crate::content::plain_text;

/// In bytes.
const LARGEST_SVG: usize = 2 << 20;
const PAINTS: [&str; 5] = ["fill", "stroke", "color", "stop-color", "flood-color"];

pub(super) const TOO_HEAVY: &str = "it has too many shapes, markers, masks, filters or patterns to draw quickly; export it as a PNG";

pub(super) struct Svg {
    pub(super) tree: usvg::Tree,
    pub(super) weight: Weight,
    /// A warning for each kind of thing in it that is not drawn.
    pub(super) undrawn: BTreeSet<String>,
}

impl Svg {
    pub(super) fn parse(bytes: &[u8], has_hard_edges: bool) -> Result<Self, String> {
        if bytes.len() > LARGEST_SVG {
            return Err(format!("an SVG may have at most {} MB", LARGEST_SVG >> 20));
        }
        let text = plain_text::decode(bytes)?;
        if !weight::has_modest_entities(&text) {
            return Err(TOO_HEAVY.into());
        }
        let unsound = |error: &dyn std::error::Error| {
            format!("neither a PNG nor a sound SVG ({error}); export it again")
        };
        let options = ParsingOptions { allow_dtd: true, ..Default::default() };
        let document = Document::parse_with_options(&text, options).map_err(|it| unsound(&it))?;
        let styles = document.descendants().filter(|node| node.has_tag_name("style"));
        let css = String::from_iter(styles.flat_map(|it| it.children()).filter_map(|it| it.text()));
        let of_sheet = Weight::of_parsing(&css).ok_or(TOO_HEAVY)?;
        let sheet = StyleSheet::parse(&css);
        let weight = of_sheet.and(&document, &sheet).ok_or(TOO_HEAVY)?;

        let has_image = AtomicBool::new(false);
        let refuse = || {
            has_image.store(true, Relaxed);
            None
        };
        let mut resolvers = usvg::Resolvers::default();
        // By default an SVG may name any file on the player's disk.
        resolvers.image_href.resolve_string = Box::new(|_, _, _| refuse());
        resolvers.image_href.resolve_data = Box::new(|_, _, _, _| refuse());
        let mut options = usvg::Options::default();
        if has_hard_edges {
            options.shape_rendering = usvg::ShapeRendering::CrispEdges;
        }
        let tree =
            usvg::Tree::from_xmltree(&document, &options, &resolvers).map_err(|it| unsound(&it))?;
        if has_image.load(Relaxed) {
            return Err(
                "an SVG may not link to another picture, or embed one; export it as a PNG".into()
            );
        }
        Ok(Self { tree, weight, undrawn: undrawn(&document, &sheet) })
    }
}

fn undrawn(document: &Document, sheet: &StyleSheet) -> BTreeSet<String> {
    let of_elements = document.descendants().filter_map(|node| {
        let tag = node.tag_name().name();
        let has_stand_in = node.parent().is_some_and(|parent| parent.has_tag_name("switch"));
        let cure = match tag {
            "text" | "flowRoot" => "turn the text into paths",
            "foreignObject" if !has_stand_in => "export the picture as a PNG",
            "meshgradient" | "meshGradient" | "hatch" => "export the picture as a PNG",
            "animate" | "animateTransform" | "animateMotion" => "give the sprite several `frames`",
            _ => return None,
        };
        Some(format!("its `<{tag}>` is not drawn; {cure}"))
    });

    let ids = BTreeSet::from_iter(document.descendants().filter_map(|node| node.attribute("id")));
    let still = document.descendants().filter(|node| !node.tag_name().name().starts_with("anim"));
    let of_sheet = sheet.rules.iter().flat_map(|rule| &rule.declarations);
    let properties =
        still.flat_map(weight::properties).chain(of_sheet.map(|it| (it.name, it.value)));
    let of_properties = properties.filter_map(|(name, value)| {
        if let Some(id) = weight::linked_ids(value).find(|id| !ids.contains(id)) {
            return Some(format!(
                "its `{name}` names `#{id}`, which is not in it; export it again"
            ));
        }
        let is_unknown = PAINTS.contains(&name) && svgtypes::Paint::from_str(value).is_err();
        is_unknown.then(|| {
            let value = String::from_iter(value.chars().take(40));
            format!(
                "the colour `{value}` is not drawn, or drawn black; export it with sRGB colours"
            )
        })
    });
    of_elements.chain(of_properties).take(1000).collect()
}
