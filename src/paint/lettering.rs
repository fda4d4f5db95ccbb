//! Draws labels and marks into pixels, for the PNG. A browser's own text would have to be read back from a
//! canvas, which gives noise under fingerprint protection.

use super::raster::{Raster, View, clip};
use crate::picture::Figure;
use crate::picture::figure::{self as drawing, Label};
use crate::picture::palette::Colour;

/// A glyph is strokes, parted by `|`, through points on a grid 8 wide and 12 high. A point is two hexadecimal
/// digits, x then y. After `~`, a point bends the stroke toward itself instead of lying on it.
const GLYPHS: [(char, &str); 14] = [
    ('0', "40~8086~8c4c~0c06~0040"),
    ('1', "2250|505c"),
    ('2', "13~1040~8073~751c|1c7c"),
    ('3', "12~2040~7073~7636|36~8679~7c4c~2c1a"),
    ('4', "6c60|6009|0989"),
    ('5', "7020|2016~3444~8588~8c4c~2c1a"),
    ('6', "71~6050~0007~0c4c~8c88~8545~1508"),
    ('7', "1080|803c"),
    ('8', "46~1513~1040~7073~7546~0609~0c4c~8c89~8646"),
    ('9', "1b~2c3c~8c85~8040~0004~0747~7784"),
    ('-', "2767"),
    ('a', "747c|78~7444~1418~1c4c~7c78"),
    ('b', "101c|18~1444~7478~7c4c~1c18"),
    ('c', "75~6444~1418~1c4c~6c7b"),
];
const ADVANCE: f64 = 11.0;
const STROKE_RADIUS: f64 = 0.8;

type Point = (f64, f64);

/// A glyph as short straight lines.
fn lines(strokes: &str) -> Vec<(Point, Point)> {
    let point = |digits: &[u8]| {
        digits[..2].iter().map(|&d| char::from(d).to_digit(16).map_or(0.0, f64::from)).collect::<Vec<_>>()
    };
    let mut lines = Vec::new();
    for stroke in strokes.split('|').map(str::as_bytes) {
        let (mut from, mut rest) = (point(stroke), &stroke[2..]);
        while !rest.is_empty() {
            let curved = rest[0] == b'~';
            let (bend, to) =
                if curved { (point(&rest[1..]), point(&rest[3..])) } else { (point(rest), point(rest)) };
            let along = |t: f64, i: usize| {
                (1.0 - t) * (1.0 - t) * from[i] + 2.0 * t * (1.0 - t) * bend[i] + t * t * to[i]
            };
            let at = |step: u32| (along(f64::from(step) / 8.0, 0), along(f64::from(step) / 8.0, 1));
            lines.extend((0..8).map(|step| (at(step), at(step + 1))));
            (from, rest) = (to, &rest[if curved { 5 } else { 2 }..]);
        }
    }
    lines
}

fn squared_distance((x, y): Point, ((x0, y0), (x1, y1)): (Point, Point)) -> f64 {
    let (dx, dy) = (x1 - x0, y1 - y0);
    let t = (((x - x0) * dx + (y - y0) * dy) / (dx * dx + dy * dy)).clamp(0.0, 1.0);
    let (off_x, off_y) = (x0 + t * dx - x, y0 + t * dy - y);
    off_x * off_x + off_y * off_y
}

/// Inks the pixels of a square that lie within a stroke: `depth` is how far inside it a pixel is.
fn ink(raster: &mut Raster, (x, y): Point, reach: f64, colour: Colour, depth: &dyn Fn(Point) -> f64) {
    for row in clip((y - reach) as i32..(y + reach) as i32 + 1, raster.height) {
        for col in clip((x - reach) as i32..(x + reach) as i32 + 1, raster.width) {
            let amount = (depth((col as f64 + 0.5 - x, row as f64 + 0.5 - y)) + 0.5).clamp(0.0, 1.0);
            let pixel = &mut raster.row(row)[col];
            *pixel = Colour(*pixel).mix(colour, (amount * 256.0) as u32).0;
        }
    }
}

/// Adds what the SVG has beside its tiles: labels, the lesson's frame, and a ring round a tiny special square.
pub(super) fn annotate(raster: &mut Raster, figure: &Figure, view: View) {
    let (scale, palette) = (view.x.scale, figure.palette());
    let centre =
        |cell: crate::Cell| ((f64::from(cell.col) + 0.5) * scale, (f64::from(cell.row) + 0.5) * scale);
    for Label { cell, text, size, colour } in drawing::labels(figure) {
        // A label with a character that has no glyph is left out whole.
        let glyphs: Option<Vec<_>> = text.chars().map(|c| GLYPHS.iter().find(|glyph| glyph.0 == c)).collect();
        let (unit, (x, y)) = (size * scale / 19.0, centre(cell));
        for (index, (_, strokes)) in glyphs.into_iter().flatten().enumerate() {
            let (lines, offset) = (lines(strokes), index as f64 - (text.len() - 1) as f64 / 2.0);
            ink(raster, (x + offset * ADVANCE * unit, y), 7.5 * unit, colour, &|(dx, dy)| {
                let nearest =
                    lines.iter().map(|&line| squared_distance((dx / unit + 4.0, dy / unit + 6.0), line));
                (STROKE_RADIUS - f64::sqrt(nearest.fold(f64::MAX, f64::min))) * unit
            });
        }
    }
    if let Some(call) = figure.current_call {
        let span = |start: u32| view.x.span(start..start + call.side());
        raster.frame(span(call.origin.col), span(call.origin.row), view.pixels(6.0), palette.ink());
    }
    if let Some((cell, radius)) = drawing::ring(figure) {
        let radius = radius * scale;
        for (width, colour) in [(0.25, palette.special_ink()), (0.11, palette.special())] {
            ink(raster, centre(cell), 1.5 * radius, colour, &|(dx, dy)| {
                width * radius - (f64::sqrt(dx * dx + dy * dy) - radius).abs()
            });
        }
    }
}
