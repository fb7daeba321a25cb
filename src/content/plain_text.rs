//! Text files, as people really save them.

/// UTF-8, or UTF-16 with a byte-order mark, as Notepad writes it.
pub(crate) fn decode(bytes: &[u8]) -> Result<String, &'static str> {
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        let (pairs, odd) = bytes.as_chunks();
        let units: Vec<u16> = pairs.iter().copied().map(unit).collect();
        String::from_utf16(&units).ok().filter(|_| odd.is_empty())
    };
    let text = match bytes {
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [0xEF, 0xBB, 0xBF, rest @ ..] | rest => String::from_utf8(rest.to_vec()).ok(),
    };
    let text = text
        .filter(|text| !text.contains('\0'))
        .ok_or("this is not Unicode text; save it as UTF-8")?;
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

/// In TOML, `"sprites\newt.png"` has a line break in it. Nobody means that.
pub(super) fn straighten_paths(toml: &str) -> String {
    let is_path = |piece: &str| {
        let extension = piece.rsplit_once('.').map_or("", |(_, extension)| extension);
        ["png", "svg", "ogg", "wav", "obj"]
            .iter()
            .any(|known| extension.eq_ignore_ascii_case(known))
    };
    let pieces = toml.split('"').map(|piece| {
        if is_path(piece) && !piece.contains('\n') {
            piece.replace('\\', "/")
        } else {
            piece.to_owned()
        }
    });
    pieces.collect::<Vec<_>>().join("\"")
}

/// What a line that is not TOML most likely has wrong with it.
pub(crate) fn likely_slip(line: &str) -> Option<&'static str> {
    let mut values = line
        .split('#')
        .next()?
        .split('=')
        .skip(1)
        .map(|value| value.trim_start().trim_start_matches('-'));
    let has_comma = values.any(|value| {
        let rest = value.trim_start_matches(|letter: char| letter.is_ascii_digit());
        rest.len() < value.len() && matches!(rest.as_bytes(), [b',', b'0'..=b'9', ..])
    });
    if has_comma {
        Some("this looks like a decimal comma; write 2.5, not 2,5")
    } else if line.contains(['“', '”', '„', '‘', '’']) {
        Some("these are typographic quotes; write plain ones")
    } else if line.contains(|letter: char| letter.is_whitespace() && !letter.is_ascii()) {
        Some(
            "this line has a no-break space, as text copied from a web page does; type a plain one",
        )
    } else {
        line.trim_start().starts_with("```").then_some("this line is Markdown, not TOML; delete it")
    }
}
