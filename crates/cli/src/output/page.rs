//! What every page has in common: it is one file, with no script and nothing fetched.

use maud::{DOCTYPE, Markup, PreEscaped, html};

/// A whole page, whose own `style` follows the one that all pages share.
pub fn page(title: &str, style: &'static str, body: &Markup) -> Markup {
    html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (title) }
                style { "\n" (PreEscaped(include_str!("page.css"))) (PreEscaped(style)) }
            }
            body { (body) }
        }
        "\n"
    }
}
