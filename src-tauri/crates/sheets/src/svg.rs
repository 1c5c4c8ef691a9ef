//! Writes a page as SVG. Text stays text, which the viewer sets in its own fonts.

use crate::Paper;
use crate::fonts::FAMILIES;
use crate::shape::{Anchor, HAIRLINE, Ink, Shape};

pub fn write(title: &str, paper: Paper, page: &[Shape]) -> String {
    let ((width, height), families) =
        (paper.size(), FAMILIES.map(|it| format!("'{it}'")).join(", "));
    let mut svg = format!(
        r##"<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" width="{width:.2}pt" height="{height:.2}pt" viewBox="0 0 {width:.2} {height:.2}" font-family="{families}, sans-serif" stroke-linecap="round" text-rendering="geometricPrecision">
<title>{}</title>
<rect width="100%" height="100%" fill="#fff"/>
"##,
        escaped(title)
    );
    svg.extend(page.iter().map(|shape| element(shape) + "\n"));
    svg + "</svg>\n"
}

fn element(shape: &Shape) -> String {
    match *shape {
        Shape::Panel { area, radius, fill, edge } => format!(
            r#"<rect x="{:.2}" y="{:.2}" width="{:.2}" height="{:.2}" rx="{radius:.2}" fill="{}"{}/>"#,
            area.x,
            area.y,
            area.width,
            area.height,
            hex(fill),
            edge.map_or_else(String::new, |ink| format!(
                r#" stroke="{}" stroke-width="{HAIRLINE}""#,
                hex(ink)
            )),
        ),
        Shape::Stroke { from: (x1, y1), to: (x2, y2), width, ink } => format!(
            r#"<line x1="{x1:.2}" y1="{y1:.2}" x2="{x2:.2}" y2="{y2:.2}" stroke="{}" stroke-width="{width:.2}"/>"#,
            hex(ink)
        ),
        Shape::Disc { centre: (x, y), radius, ink } => {
            format!(r#"<circle cx="{x:.2}" cy="{y:.2}" r="{radius:.2}" fill="{}"/>"#, hex(ink))
        }
        Shape::Text { ref run, at: (x, y), anchor, size, ink } => {
            let anchor = match (anchor, run.right_to_left) {
                (Anchor::Middle, _) => "middle",
                (Anchor::Left, false) | (Anchor::Right, true) => "start",
                (Anchor::Left, true) | (Anchor::Right, false) => "end",
            };
            format!(
                r#"<text x="{x:.2}" y="{y:.2}" font-size="{size:.2}" text-anchor="{anchor}" fill="{}"{}{}>{}</text>"#,
                hex(ink),
                if run.bold { r#" font-weight="bold""# } else { "" },
                if run.right_to_left { r#" direction="rtl""# } else { "" },
                escaped(&run.text),
            )
        }
    }
}

fn hex(Ink([red, green, blue]): Ink) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// The text has been through [`crate::fonts::printable`], so only markup is left to escape.
fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
