//! SVG. A sub-board that recurs is defined once and placed with `<use>`, so the size grows with k, not 4^k.

use super::Text;
use crate::picture::figure::{self, Label, WIDTH, decimal};
use crate::picture::marks::Mark;
use crate::picture::outlines::{self, Segment};
use crate::picture::palette::{Colour, Palette};
use crate::picture::region::Region;
use crate::picture::{Cover, Figure, Progress};
use crate::tiling::{Call, Cell, Tile};

/// Sub-boards up to this k are spelt out, as renderers limit how many `<use>` they will expand.
const SPELT_OUT_K: u32 = 5;

pub(super) fn write(figure: &Figure, out: &mut Text) {
    let (palette, side, (rows, cols)) = (figure.palette(), figure.side(), figure.surface.size());
    let (ink, pixel) = (palette.ink(), f64::from(side) / WIDTH);
    let line = if side <= 128 { (3.0 * pixel).min(0.06) } else { 0.0 };
    let (margin, extent) = (decimal(4.0 * pixel), decimal(f64::from(side) + 8.0 * pixel));
    let (width, frame) = (WIDTH as u32, decimal(line.max(2.0 * pixel)));
    write!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" role="img""#
    );
    writeln!(out, r#" width="{width}" height="{width}" viewBox="-{margin} -{margin} {extent} {extent}">"#);
    writeln!(out, "<title>{rows}×{cols}</title>");
    writeln!(out, r##"<path d="M0 0H{cols}V{rows}H0z" fill="#{}"/>"##, palette.bare()[0]);
    if side <= 128 {
        let mut grid = Text::default();
        for at in 1..side {
            write!(grid, "M0 {}H{cols}M{} 0V{rows}", at.min(rows), at.min(cols));
        }
        writeln!(
            out,
            r##"<path d="{grid}" stroke="#{ink}" stroke-opacity=".4" stroke-width="{}"/>"##,
            decimal(line / 3.0)
        );
    }
    // Smoothing the edges of tiles that are smaller than a pixel would wash their colours out.
    let rendering = if side <= 128 { "auto" } else { "crispEdges" };
    writeln!(out, r##"<g stroke="#{ink}" stroke-width="{}" shape-rendering="{rendering}">"##, decimal(line));
    match figure.surface.progress() {
        Some(progress) => write_recursion(progress, palette, out),
        None => write_loose_pieces(figure, out),
    }
    for &(tile, cell) in &figure.unfinished() {
        write_cell(cell, palette.fill(palette.fill_index(tile)), out);
    }
    if let Some(cell) = figure.surface.special() {
        write_cell(cell, palette.special(), out);
    }
    writeln!(out, r##"</g><g fill="none" stroke="#{ink}">"##);
    if let Some(progress) = figure.surface.progress() {
        write_big_ls(progress, pixel, out);
    }
    writeln!(out, r#"<path d="M0 0H{cols}V{rows}H0z" stroke-width="{frame}"/>"#);
    if let Some((Cell { row, col }, radius)) = figure::ring(figure) {
        for &(width, colour) in &[(0.5, palette.special_ink()), (0.22, palette.special())] {
            let (r, width) = (decimal(radius), decimal(width * radius));
            writeln!(
                out,
                r##"<circle cx="{col}.5" cy="{row}.5" r="{r}" stroke="#{colour}" stroke-width="{width}"/>"##
            );
        }
    }
    // Browsers enforce a minimum font size, so text is set at 100 times the size and scaled down.
    writeln!(
        out,
        r#"</g><g font-family="Helvetica,Arial,sans-serif" text-anchor="middle" transform="scale(.01)">"#
    );
    for Label { cell, text, size, colour } in &figure::labels(figure) {
        let text = escape(text);
        let (x, y, size) =
            (cell.col * 100 + 50, cell.row * 100 + 50 + (35.0 * size) as u32, (100.0 * size) as u32);
        writeln!(out, r##"<text x="{x}" y="{y}" font-size="{size}" fill="#{colour}">{text}</text>"##);
    }
    write!(out, "</g>");
    for mark in &figure.marks {
        write_mark(mark, figure, out);
    }
    writeln!(out, "</svg>");
}

fn write_cell(Cell { row, col }: Cell, fill: Colour, out: &mut Text) {
    writeln!(out, r##"<rect x="{col}" y="{row}" width="1" height="1" fill="#{fill}"/>"##);
}

fn write_mark(mark: &Mark, figure: &Figure, out: &mut Text) {
    let length = |pixels: f64| decimal(pixels * f64::from(figure.side()) / WIDTH);
    let mut path = Text::default();
    let stroke = match mark {
        Mark::Wash { rectangles, colour, opacity } => {
            for &[from, to] in rectangles {
                let ((left, top), (right, bottom)) = (figure.place(from), figure.place(to));
                write!(path, "M{left} {top}H{right}V{bottom}H{left}z");
            }
            return writeln!(out, r##"<path d="{path}" fill="#{colour}" opacity="{}"/>"##, decimal(*opacity));
        }
        Mark::Lines { lines, stroke } => {
            for &[from, to] in lines {
                let ((left, top), (right, bottom)) = (figure.place(from), figure.place(to));
                write!(path, "M{left} {top}L{right} {bottom}");
            }
            stroke
        }
        Mark::Rings { centres, radius, stroke } => {
            let (r, across) = (length(*radius), length(2.0 * radius));
            for &centre in centres {
                let (x, y) = figure.place(centre);
                write!(path, "M{x} {y}m-{r} 0a{r} {r} 0 0 0 {across} 0a{r} {r} 0 0 0-{across} 0");
            }
            stroke
        }
        Mark::Labels(_) => return,
    };
    let [dash, gap] = stroke.dashes.unwrap_or_default();
    let (dash, gap) = (length(dash), length(gap));
    for &(colour, width) in &stroke.layers() {
        let (width, opacity) = (length(width), decimal(stroke.opacity));
        write!(out, r##"<path d="{path}" fill="none" stroke="#{colour}" stroke-width="{width}""##);
        writeln!(out, r#" stroke-linecap="square" stroke-dasharray="{dash} {gap}" opacity="{opacity}"/>"#);
    }
}

fn escape(text: &str) -> Text {
    let mut escaped = Text::default();
    for c in text.chars() {
        match c {
            '&' => write!(escaped, "&amp;"),
            '<' => write!(escaped, "&lt;"),
            '>' => write!(escaped, "&gt;"),
            _ if c.is_control() => {}
            _ => write!(escaped, "{c}"),
        }
    }
    escaped
}

/// Tiles gathered into one path for each fill.
struct Paths {
    palette: Palette,
    origin: Cell,
    data: Vec<Text>,
}

impl Paths {
    fn new(palette: Palette, origin: Cell) -> Self {
        Self { palette, origin, data: vec![Text::default(); palette.fill_count()] }
    }

    fn add(&mut self, tile: Tile) {
        let block = Cell::new(tile.block.row - self.origin.row, tile.block.col - self.origin.col);
        let [a, b, c, d, e, f] = figure::corners(Tile { block, ..tile });
        let data = &mut self.data[self.palette.fill_index(tile)];
        write!(data, "M{} {}H{}V{}H{}V{}H{}z", a.col, a.row, b.col, c.row, d.col, e.row, f.col);
    }

    fn write(&self, out: &mut Text) {
        for (index, data) in self.data.iter().enumerate() {
            if !data.is_empty() {
                writeln!(out, r##"<path fill="#{}" d="{data}"/>"##, self.palette.fill(index));
            }
        }
    }
}

fn write_recursion(progress: Progress, palette: Palette, out: &mut Text) {
    let (mut definitions, mut defined) = (Text::default(), Vec::new());
    let root = sub_board(progress, progress.tiling.root(), palette, &mut definitions, &mut defined);
    if !definitions.is_empty() {
        writeln!(out, "<defs>\n{definitions}</defs>");
    }
    write!(out, "{root}");
}

/// A call's tiles, with its top left at 0, 0. The sub-boards that it uses are added to `definitions`.
fn sub_board(
    progress: Progress,
    call: Call,
    palette: Palette,
    definitions: &mut Text,
    defined: &mut Vec<String>,
) -> Text {
    let (mut body, mut paths) = (Text::default(), Paths::new(palette, call.origin));
    if call.k <= SPELT_OUT_K {
        call.tiles().filter(|&tile| progress.has_laid(tile)).for_each(|tile| paths.add(tile));
    } else if progress.laid_in(call) > 0 {
        if progress.has_laid(call.tile()) {
            paths.add(call.tile());
        }
        for &child in &call.children() {
            let (special, laid) = (child.local_special(), progress.laid_in(child));
            let unfinished = if progress.unwritten_in(child) == 0 { "" } else { "-unfinished" };
            let id = format!(
                "t{}-{}-{}-{}-{}-{laid}{unfinished}",
                palette.colors() as u32,
                child.k,
                child.depth,
                special.row,
                special.col
            );
            if !defined.contains(&id) {
                let inner = sub_board(progress, child, palette, definitions, defined);
                writeln!(definitions, "<g id=\"{id}\">\n{inner}</g>");
                defined.push(id.clone());
            }
            let (x, y) = (child.origin.col - call.origin.col, child.origin.row - call.origin.row);
            writeln!(body, r##"<use xlink:href="#{id}" x="{x}" y="{y}"/>"##);
        }
    }
    paths.write(&mut body);
    body
}

fn write_loose_pieces(figure: &Figure, out: &mut Text) {
    let (mut paths, mut faults) = (Paths::new(figure.palette(), Cell::new(0, 0)), Text::default());
    figure.tiles().for_each(|tile| paths.add(tile));
    for cell in Region::whole(figure.surface.size()).cells() {
        match figure.surface.cover(cell) {
            Cover::Stray(_) => write!(faults, "M{} {}h1v1h-1zm0 .3l.3-.3m.4 1l.3-.3", cell.col, cell.row),
            Cover::Special if figure.surface.special() != Some(cell) => {
                write_cell(cell, figure.palette().special(), out)
            }
            _ => {}
        }
    }
    paths.write(out);
    writeln!(out, r##"<path fill="#{}" d="{faults}"/>"##, figure.palette().fault());
}

fn write_big_ls(progress: Progress, pixel: f64, out: &mut Text) {
    let board = progress.tiling.board();
    for layer in &outlines::layers(board.k(), 1.0 / pixel) {
        write!(
            out,
            r#"<path stroke-width="{}" stroke-opacity="{}" d=""#,
            decimal(layer.width * pixel),
            decimal(layer.opacity)
        );
        for Segment { from, to } in
            &outlines::big_ls(progress, layer.k, &Region::whole((board.side(), board.side())))
        {
            write!(out, "M{} {}L{} {}", from.col, from.row, to.col, to.row);
        }
        writeln!(out, r#""/>"#);
    }
}
