//! What is drawn over the cells: labels, rings, frames and washes. Places are in cells, and widths in CSS pixels.

use super::figure::{self, Label};
use super::palette::{Colour, Palette};
use super::region::Region;
use super::{Figure, Notation, Surface};
use crate::tiling::{Cell, Tile};

/// A lone tile that is too small to see is drawn with cells of up to this many CSS pixels.
pub(crate) const MAGNIFIED_CELL: f64 = 7.0;
/// A special square that looks smaller than this gets a ring of this radius.
pub(crate) const RING_RADIUS: f64 = 14.0;
/// From this many CSS pixels a cell, tiles are painted as separate pieces.
pub(crate) const PIECE_CELL: f64 = 16.0;
/// How far a halo reaches on each side of its stroke, in CSS pixels.
const HALO: f64 = 1.25;
const MIN_FONT_SIZE: f64 = 9.5;
/// A longer label is cut, so that it does not shrink all the others.
const LONGEST_LABEL: usize = 7;
/// Cells that look smaller than this have no room for an outline.
const MIN_OUTLINED_CELL: f64 = 5.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Point {
    pub x: f64,
    pub y: f64,
}

impl Point {
    pub fn corner(cell: Cell) -> Self {
        Self { x: cell.col.into(), y: cell.row.into() }
    }

    pub fn centre(cell: Cell) -> Self {
        Self::corner(cell).moved(0.5, 0.5)
    }

    /// The top-left corners of a tile's cells.
    pub fn corners(tile: Tile) -> [Self; 3] {
        let [first, second, third] = tile.cells();
        [Self::corner(first), Self::corner(second), Self::corner(third)]
    }

    pub fn moved(self, across: f64, down: f64) -> Self {
        Self { x: self.x + across, y: self.y + down }
    }
}

/// The ends of a line, or the top left and bottom right of a rectangle.
pub(crate) type Span = [Point; 2];

pub(crate) fn square(corner: Point, side: f64) -> Span {
    [corner, corner.moved(side, side)]
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Stroke {
    pub colour: Colour,
    pub width: f64,
    pub opacity: f64,
    /// A wider stroke of this colour lies under it, so that it shows on any tile.
    pub halo: Option<Colour>,
    /// The length of a dash, and of the gap after it.
    pub dashes: Option<[f64; 2]>,
}

impl Stroke {
    pub fn plain(colour: Colour, width: f64) -> Self {
        Self { colour, width, opacity: 1.0, halo: None, dashes: None }
    }

    /// The colours and widths to draw it in, lowest first.
    pub fn layers(self) -> Vec<(Colour, f64)> {
        let mut layers = Vec::new();
        if let Some(halo) = self.halo {
            layers.push((halo, self.width + 2.0 * HALO));
        }
        layers.push((self.colour, self.width));
        layers
    }
}

pub(crate) enum Mark {
    Wash { rectangles: Vec<Span>, colour: Colour, opacity: f64 },
    Lines { lines: Vec<Span>, stroke: Stroke },
    Rings { centres: Vec<Point>, radius: f64, stroke: Stroke },
    Labels(Vec<Label>),
}

/// The marks of one picture, lowest first.
pub(crate) struct Marks {
    pub list: Vec<Mark>,
    pub palette: Palette,
    /// A cell's side in CSS pixels.
    pub cell_size: f64,
    /// The part of the board that shows.
    pub window: Span,
}

impl Marks {
    /// The cells that show, of a board with so many rows and columns.
    pub fn visible(&self, (rows, cols): (u32, u32)) -> Region {
        let [from, to] = self.window;
        Region {
            rows: from.y as u32..(to.y.ceil() as u32).min(rows),
            cols: from.x as u32..(to.x.ceil() as u32).min(cols),
        }
    }

    pub fn haloed(&self, colour: Colour, width: f64) -> Stroke {
        Stroke { halo: Some(self.palette.special_ink()), ..Stroke::plain(colour, width) }
    }

    pub fn wash(&mut self, corners: &[Point], side: u32, colour: Colour, opacity: f64) {
        let mut rectangles = Vec::new();
        for &corner in corners {
            rectangles.push(square(corner, side.into()));
        }
        self.list.push(Mark::Wash { rectangles, colour, opacity });
    }

    pub fn rings(&mut self, centres: Vec<Point>, radius: f64, colour: Colour, width: f64) {
        self.list.push(Mark::Rings { centres, radius, stroke: self.haloed(colour, width) });
    }

    /// A border just inside a square.
    pub fn frame(&mut self, [from, to]: Span, stroke: Stroke) {
        let inset = stroke.width / 2.0 / self.cell_size;
        let (from, to) = (from.moved(inset, inset), to.moved(-inset, -inset));
        let (top_right, bottom_left) = (Point { x: to.x, ..from }, Point { y: to.y, ..from });
        let lines = vec![[from, top_right], [top_right, to], [to, bottom_left], [bottom_left, from]];
        self.list.push(Mark::Lines { lines, stroke });
    }

    /// The border of the cells with these top-left corners. Cells too small for one get a box around them.
    pub fn outline(&mut self, corners: &[Point], colour: Colour, dashes: Option<[f64; 2]>) {
        let stroke = Stroke { dashes, ..self.haloed(colour, (self.cell_size / 14.0).clamp(2.0, 4.5)) };
        if let Some(first) = corners.first().filter(|_| self.cell_size < MIN_OUTLINED_CELL) {
            let reach = 10.0 / self.cell_size;
            return self.frame(square(first.moved(0.5 - reach, 0.5 - reach), 2.0 * reach), stroke);
        }
        let mut lines = Vec::new();
        for corner in corners {
            for &(edge, outward) in &[(0.0, -1.0), (1.0, 1.0)] {
                if !corners.contains(&corner.moved(0.0, outward)) {
                    lines.push([corner.moved(0.0, edge), corner.moved(1.0, edge)]);
                }
                if !corners.contains(&corner.moved(outward, 0.0)) {
                    lines.push([corner.moved(edge, 0.0), corner.moved(edge, 1.0)]);
                }
            }
        }
        self.list.push(Mark::Lines { lines, stroke });
    }

    /// The labels of the cells that show, if they are large enough to read.
    pub fn labels(&mut self, surface: &dyn Surface, notation: &Notation) {
        let cell = self.cell_size;
        if cell / 2.0 < MIN_FONT_SIZE {
            return;
        }
        let mut labels = notation.labels_in(surface, &self.visible(surface.size()), self.palette);
        let mut longest = 1;
        for Label { text, .. } in &mut labels {
            let length = text.chars().count();
            if length > LONGEST_LABEL {
                let kept = text.chars().take(LONGEST_LABEL - 1).map(char::len_utf8).sum();
                text.truncate(kept);
                text.push('…');
            }
            longest = longest.max(length.min(LONGEST_LABEL));
        }
        let comfortable = (cell / 2.0).min(12.0).max(0.38 * cell).min(64.0);
        let font_size = comfortable.min(1.38 * cell / longest as f64);
        if font_size >= MIN_FONT_SIZE {
            labels.iter_mut().for_each(|label| label.size = font_size / cell);
            self.list.push(Mark::Labels(labels));
        }
    }

    /// Rings a small special square, and points toward one that is out of view.
    pub fn special(&mut self, cell: Cell) {
        let (centre, [from, to], colour) = (Point::centre(cell), self.window, self.palette.special());
        let shows = |at: f64, from: f64, to: f64| from - 0.5 < at && at < to + 0.5;
        if !shows(centre.x, from.x, to.x) || !shows(centre.y, from.y, to.y) {
            return self.arrow_toward(centre, colour);
        }
        if self.cell_size < RING_RADIUS {
            self.rings(vec![centre], RING_RADIUS, colour, 3.0);
        }
        if self.cell_size < 4.0 {
            self.rings(vec![centre], 1.0, colour, 2.0);
        }
    }

    fn arrow_toward(&mut self, target: Point, colour: Colour) {
        let ([from, to], size) = (self.window, 10.0 / self.cell_size);
        let inside = |at: f64, from: f64, to: f64| at.min(to - size).max(from + size);
        let tip = Point { x: inside(target.x, from.x, to.x), y: inside(target.y, from.y, to.y) };
        let (across, down) = (tip.x - target.x, tip.y - target.y);
        let scale = size / (across * across + down * down).sqrt();
        let barb = |side: f64| tip.moved((across + side * down) * scale, (down - side * across) * scale);
        let tail = tip.moved(2.4 * across * scale, 2.4 * down * scale);
        let lines = vec![[tip, tail], [tip, barb(0.7)], [tip, barb(-0.7)]];
        self.list.push(Mark::Lines { lines, stroke: self.haloed(colour, 3.5) });
    }

    /// What a figure for paper has beside its tiles.
    pub fn figure(&mut self, figure: &Figure) {
        self.list.push(Mark::Labels(figure::labels(figure)));
        if let Some((cell, radius)) = figure::ring(figure) {
            let radius = radius * self.cell_size;
            self.rings(vec![Point::centre(cell)], radius, self.palette.special(), 0.22 * radius);
        }
    }
}
