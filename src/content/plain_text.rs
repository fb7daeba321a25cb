//! Text files, as people really save them.

/// UTF-8, or UTF-16 with a byte-order mark, as Notepad writes it. Any line end becomes `\n`.
pub(crate) fn decode(bytes: &[u8]) -> Result<String, &'static str> {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    if is_malformed || text.contains('\0') {
        return Err("this is not Unicode text; save it as UTF-8");
    }
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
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
    } else if line.split('"').skip(1).step_by(2).any(|string| string.contains('\\')) {
        Some("between double quotes, a backslash starts an escape; in a path, write `/`")
    } else if line.contains(['“', '”', '„', '‘', '’']) {
        Some("these are typographic quotes; write plain ones")
    } else if line.trim_start().starts_with("```") {
        Some("this line is Markdown, not TOML; delete it")
    } else {
        has_odd_space(line)
    }
}

pub(super) fn has_odd_space(line: &str) -> Option<&'static str> {
    line.contains(|letter: char| letter.is_whitespace() && !letter.is_ascii()).then_some(
        "this line has a no-break space, as text copied from a web page does; type a plain one",
    )
}
