//! Numbers in a map's text.

/// The value of a number or a boolean, however a program has printed it.
pub fn number(text: &str) -> Option<f64> {
    match text.as_bytes() {
        [digit @ b'0'..=b'9'] => Some(f64::from(digit - b'0')),
        [] | [_] => None,
        _ if text.eq_ignore_ascii_case("false") => Some(0.0),
        _ if text.eq_ignore_ascii_case("true") => Some(1.0),
        _ => {
            let value: f64 = text.parse().or_else(|_| text.replacen(',', ".", 1).parse()).ok()?;
            value.is_finite().then_some(value)
        }
    }
}
