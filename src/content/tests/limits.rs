//! Packs that ask for too much.

use super::{
    files::{SQUARE, png, wav},
    *,
};

#[test]
fn past_each_limit_a_pack_is_refused_with_the_limit_named() {
    let records = String::from_iter((0..10_001).map(|n| format!("difficulty.d{n} = {{}}\n")));
    let cases: [(&str, &[u8], &str); 8] = [
        ("data/a.toml", &vec![b' '; 5 << 20], "at most 4 MB"),
        ("data/a.toml", records.as_bytes(), "more than 10000 records"),
        ("data/a.toml", &[b"a = ".as_slice(), &[b'['; 100_000]].concat(), "recurs"),
        (
            "locales/en/a.ftl",
            &[b"a = ".as_slice(), &[b'{'; 100_000]].concat(),
            "more than 32 braces",
        ),
        (
            "locales/en/a.ftl",
            &[b"a = { $n ->".as_slice(), &b"\n *[\na] = { $n ->".repeat(50_000)].concat(),
            "more than 32 braces",
        ),
        ("sprites/crab-1.svg", &png(image::GrayImage::new(4097, 1).into()), "at most 4096"),
        ("sounds/sea.ogg", &wav(1, 4000, 4000 * 601), "more than 600 s"),
        ("sounds/sea.ogg", &wav(1, 0, 10), "damaged"),
    ];
    for (path, bytes, limit) in cases {
        let loaded =
            over_base(&[&pack_of(&[(path, bytes)])]).and_then(crate::storage::packs::Loaded::new);
        assert_says(loaded.err(), &[limit]);
    }
}

#[test]
fn a_short_svg_that_would_take_minutes_or_gigabytes_is_refused_and_a_drop_shadow_is_not() {
    let filtered = |primitives: &str| {
        format!("<filter id='f'>{primitives}</filter><rect width='8' height='8' filter='url(#f)'/>")
    };
    let nested = String::from_iter((0..9).map(|depth| {
        let inner = format!("<rect width='8' height='8' fill='url(#p{})'/>", depth + 1).repeat(9);
        format!(
            "<pattern id='p{depth}' width='8' height='8' patternUnits='userSpaceOnUse'>{inner}</pattern>"
        )
    }));
    let scribble =
        String::from_iter((0..100_000_u64).map(|n| format!(" {} {}", n * n % 89 % 8, n % 2 * 8)));
    let nest = |tag: &str, inner: &str| {
        String::from_iter((0..12).map(|depth| {
            format!(
                "<{tag} id='n{depth}'>{}</{tag}>",
                inner.replace("NEXT", &format!("n{}", depth + 1))
            )
        }))
    };
    let rules = String::from_iter((0..12).map(|n| format!("mask > .n{n} {{ mask: url(#n{n}) }}")));
    let sheet = format!("<style>{rules}</style>");
    let deep = |depth| "<g>".repeat(depth) + &"</g>".repeat(depth);
    let bodies = [
        filtered("<feDropShadow stdDeviation='1'/><feTurbulence numOctaves='5'/>") + &deep(1000),
        filtered(&"<feGaussianBlur stdDeviation='1'/>".repeat(20_000)),
        filtered("<feTurbulence baseFrequency='1' numOctaves='2000000000'/>"),
        nested + "<rect width='8' height='8' fill='url(#p0)'/>",
        "<pattern id='p' width='999' height='999'><path d='M0 0H8V8z'/></pattern>
         <rect width='8' height='8' fill='url(#p)'/>"
            .into(),
        "<path d='M0 0L8 8' stroke='red' stroke-dasharray='0.00001'/>".repeat(1000),
        format!("<path d='M0 0{scribble}'/>"),
        format!("<path d='M0 0{}' fill='none' stroke='red'/>", &scribble[..100_000]),
        nest("marker", "<path d='M0 0H1V1H2V2H3V3H4V4H5' marker-mid='url(#NEXT)'/>"),
        nest("marker", "<g style='marker:url( \"#NEXT\" )'><path d='M0 0H1V1H2V2H3V3H4V4H5'/></g>"),
        nest("mask", &"<rect width='8' height='8' mask='url(#NEXT)'/>".repeat(9)),
        nest("clipPath", &"<rect width='8' height='8' clip-path='url(#NEXT)'/>".repeat(9)),
        nest("g", &"<use href='#NEXT'/>".repeat(9)),
        nest("mask", &"<rect class='NEXT' width='8' height='8'/>".repeat(9)) + &sheet,
        format!("<style>{}</style>", ".a{fill:red}".repeat(50_000)),
        format!("<style>x {} {{ fill: red }}</style>{}", "g ".repeat(20), deep(60)),
    ];
    for (number, body) in bodies.iter().enumerate() {
        let svg = format!("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 8 8'>{body}</svg>");
        let pack = pack_of(&[("sprites/crab-1.svg", svg.as_bytes())]);
        let art = bake(&over_base(&[&pack]).unwrap());
        match number {
            0 => assert!(art.is_ok()),
            _ => assert_says(art.err(), &["crab-1.svg", "to draw quickly"]),
        }
    }
}

#[test]
fn a_detailed_drawing_with_many_markers_classes_or_segments_is_drawn() {
    let ring = String::from_iter((0..50_000).map(|n| {
        let at = 4.0 + 3.0 * bevy::math::Vec2::from_angle(n as f32 / 7958.0);
        format!("{:.6} {:.6} ", at.x, at.y)
    }));
    let classes = String::from_iter(
        (0..3000).map(|n| format!(".st{n}{{fill:#808080;stroke:#000000;stroke-miterlimit:10;}}\n")),
    );
    let shapes = String::from_iter((0..3000).map(|n| format!("<circle class='st{n}' r='1'/>")));
    for body in [
        format!("<path d='M{ring}'/>"),
        format!(
            "<marker id='m'><circle r='1'/></marker><path marker-mid='url(#m)' d='M{}'/>",
            &ring[..90_000]
        ),
        format!("<style>{classes}</style>{shapes}"),
    ] {
        let svg = SQUARE.replace("</svg>", &(body + "</svg>"));
        bake(&over_base(&[&pack_of(&[("sprites/crab-1.svg", svg.as_bytes())])]).unwrap()).unwrap();
    }
}

#[test]
fn entities_that_would_fill_the_memory_are_refused_and_those_of_illustrator_are_not() {
    let with_entity = |value: &str, uses| {
        let body = format!("<desc>{}</desc></svg>", "&e;".repeat(uses));
        let svg =
            format!("<!DOCTYPE svg [<!ENTITY e '{value}'>]>{}", SQUARE.replace("</svg>", &body));
        bake(&over_base(&[&pack_of(&[("sprites/crab-1.svg", svg.as_bytes())])]).unwrap())
    };
    assert!(with_entity("fill:#808080;", 1000).is_ok());
    assert_says(with_entity(&"x".repeat(1 << 20), 200_000).err(), &["to draw quickly"]);
}

#[test]
fn pictures_that_are_too_much_together_are_refused() {
    let blurred = "<filter id='f'><feTurbulence numOctaves='9'/></filter><path filter='url(#f)' ";
    let slow = SQUARE.replace("<path ", blurred);
    for (svg, limit) in [(slow.as_str(), "too long to draw"), (SQUARE, "100000000 pixels")] {
        let icons =
            (0..120).map(|n| format!("icon.i{n} = {{ file = 'a.svg', pixels = {} }}\n", 1000 + n));
        let data = String::from_iter(icons);
        let pack = pack_of(&[("a.svg", svg.as_bytes()), ("data/a.toml", data.as_bytes())]);
        assert_says(bake(&over_base(&[&pack]).unwrap()).err(), &[limit]);
    }
}

#[test]
fn a_zip_and_a_folder_of_the_same_files_meet_the_same_limits() {
    let huge = vec![b' '; 33 << 20];
    let deep = format!("data/{}a.toml", "d/".repeat(20));
    let cases: [(&str, &[u8], Option<&str>); 4] = [
        ("trailer.mp4", &huge, None),
        (&deep, b"enemy.crab.speed = 3", None),
        ("sprites/crab-1.svg", &huge, Some("larger than 32 MB")),
        ("data/a.toml", &huge, Some("at most 4 MB")),
    ];
    for (path, bytes, limit) in cases {
        let files = [("pack.toml", b"name = ''\nformat = 1".as_slice()), (path, bytes)];
        let folder = pack_of(&files);
        let holder = pack_of(&[("mod.zip", &zipped(&files))]);
        for pack in [folder.path(), &holder.path().join("mod.zip")].map(Pack::folder) {
            let baked = Content::load(&[Pack::built_in(), pack]).and_then(|content| bake(&content));
            match limit {
                Some(limit) => assert_says(baked.err(), &[limit]),
                None => drop(baked.unwrap()),
            }
        }
    }
}
