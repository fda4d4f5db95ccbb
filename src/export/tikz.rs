//! TikZ. The file compiles alone, and can also be `\input` in a document that loads `tikz`.

use std::fmt::Display;

use super::Text;
use crate::picture::figure::{self, Label, WIDTH, decimal};
use crate::picture::marks::Mark;
use crate::picture::palette::Colour;
use crate::picture::region::Region;
use crate::picture::{Cover, Figure};
use crate::tiling::Cell;

/// At the next side, the picture overflows the main memory of a default pdfLaTeX.
pub(super) const MAX_SIDE: u32 = 128;

const PREAMBLE: &str = r"% Compile this file, or \input it after \usepackage{tikz}.
\ifdefined\tikzpicture \def\trominoend{}\else
\documentclass{article}\usepackage{tikz}\pagestyle{empty}\begin{document}\def\trominoend{\end{document}}
\fi
";

pub(super) fn write(figure: &Figure, out: &mut Text) {
    write!(out, "{PREAMBLE}\\noindent");
    write_picture(figure, out);
    writeln!(out, "\n\\trominoend");
}

pub(super) fn write_picture(figure: &Figure, out: &mut Text) {
    let (palette, (rows, cols)) = (figure.palette(), figure.surface.size());
    let centimetres = (12.0 / f64::from(figure.side())).min(0.8);
    let (unit, line) = (decimal(centimetres), decimal(centimetres * 0.045));
    write!(out, "\\begin{{tikzpicture}}[x={unit}cm,y=-{unit}cm,line width={line}cm,");
    writeln!(out, r"every node/.style={{inner sep=0,font=\sffamily\fontsize{{10}}{{10}}\selectfont}}]");
    for index in 0..palette.fill_count() {
        define_colour(&index, palette.fill(index), out);
        writeln!(out);
    }
    define_colour(&"fault", palette.fault(), out);
    writeln!(out);
    writeln!(out, r"\draw[gray,very thin] (0,0) grid[step={unit}cm] ({cols},{rows});");
    for tile in figure.tiles() {
        write!(out, r"\draw[fill=tromino{}] ", palette.fill_index(tile));
        for Cell { row, col } in &figure::corners(tile) {
            write!(out, "({col},{row})--");
        }
        writeln!(out, "cycle;");
    }
    for &(tile, Cell { row, col }) in &figure.unfinished() {
        writeln!(out, r"\draw[fill=tromino{}] ({col},{row}) rectangle +(1,1);", palette.fill_index(tile));
    }
    for cell @ Cell { row, col } in Region::whole((rows, cols)).cells() {
        match figure.surface.cover(cell) {
            Cover::Special => writeln!(out, r"\draw[fill=black] ({col},{row}) rectangle +(1,1);"),
            Cover::Stray(_) => {
                writeln!(out, r"\draw[dotted,fill=trominofault] ({col},{row}) rectangle +(1,1);")
            }
            Cover::Bare | Cover::Tile(_) => {}
        }
    }
    writeln!(out, r"\draw (0,0) rectangle ({cols},{rows});");
    for Label { cell: Cell { row, col }, text, size, colour } in &figure::labels(figure) {
        const TEN_POINTS_IN_CENTIMETRES: f64 = 0.351;
        let scale = decimal(size * centimetres / TEN_POINTS_IN_CENTIMETRES);
        let white = if *colour == palette.ink() { "" } else { ",white" };
        writeln!(out, r"\node[scale={scale}{white}] at ({col}.5,{row}.5) {{{}}};", escape(text));
    }
    for mark in &figure.marks {
        write_mark(mark, figure, centimetres * f64::from(figure.side()) / WIDTH, out);
    }
    write!(out, r"\end{{tikzpicture}}");
}

fn define_colour(name: &dyn Display, colour: Colour, out: &mut Text) {
    write!(out, r"\definecolor{{tromino{name}}}{{HTML}}{{{colour}}}");
}

/// Marks are overlays, which leave the picture's size alone. `pixel` is a CSS pixel in centimetres.
fn write_mark(mark: &Mark, figure: &Figure, pixel: f64, out: &mut Text) {
    /// The outlines of tiles are heavier here than on screen, and the marks have to stand out from them.
    const WEIGHT: f64 = 1.8;
    let mut path = Text::default();
    let mut add = |from, operation: &str, to| {
        let ((left, top), (right, bottom)) = (figure.place(from), figure.place(to));
        write!(path, " ({left},{top}){operation}({right},{bottom})");
    };
    let stroke = match mark {
        Mark::Wash { rectangles, colour, opacity } => {
            rectangles.iter().for_each(|&[from, to]| add(from, "rectangle", to));
            define_colour(&"mark", *colour, out);
            return writeln!(out, r"\fill[trominomark,opacity={}]{path};", decimal(*opacity));
        }
        Mark::Lines { lines, stroke } => {
            lines.iter().for_each(|&[from, to]| add(from, "--", to));
            stroke
        }
        Mark::Rings { centres, radius, stroke } => {
            for &centre in centres {
                let (x, y) = figure.place(centre);
                write!(path, " ({x},{y})circle({}cm)", decimal(radius * pixel));
            }
            stroke
        }
        Mark::Labels(_) => return,
    };
    let length = |pixels: f64| decimal(pixels * pixel * WEIGHT);
    for &(colour, width) in &stroke.layers() {
        let (width, opacity) = (length(width), decimal(stroke.opacity));
        define_colour(&"mark", colour, out);
        write!(out, r"\draw[overlay,trominomark,line cap=rect,line width={width}cm,opacity={opacity}");
        if let Some([dash, gap]) = stroke.dashes {
            write!(out, ",dash pattern=on {}cm off {}cm", length(dash), length(gap));
        }
        writeln!(out, "]{path};");
    }
}

/// Every ASCII character of the typewriter font is in its own slot, so `\char` prints the special ones as they are.
fn escape(text: &str) -> Text {
    let mut escaped = Text::default();
    for c in text.chars() {
        match c {
            '\\' | '{' | '}' | '$' | '&' | '#' | '^' | '_' | '%' | '~' | '<' | '>' | '|' | '"' | '`' => {
                write!(escaped, r"{{\ttfamily\char{}}}", c as u32)
            }
            '-' => write!(escaped, "{{-}}"),
            ..' ' => {}
            _ => write!(escaped, "{c}"),
        }
    }
    escaped
}
