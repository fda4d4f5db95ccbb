//! TikZ. The file compiles alone, and can also be `\input` in a document that loads `tikz`.

use std::io::{self, Write};

use crate::picture::figure::{self, Label, WIDTH, decimal};
use crate::picture::marks::Mark;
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

pub(super) fn write(figure: &Figure, out: &mut dyn Write) -> io::Result<()> {
    write!(out, "{PREAMBLE}\\noindent")?;
    write_picture(figure, out)?;
    writeln!(out, "\n\\trominoend")
}

pub(super) fn write_picture(figure: &Figure, out: &mut dyn Write) -> io::Result<()> {
    let (palette, (rows, cols)) = (figure.palette(), figure.surface.size());
    let centimetres = (12.0 / f64::from(figure.side())).min(0.8);
    let (unit, line) = (decimal(centimetres), decimal(centimetres * 0.045));
    write!(out, "\\begin{{tikzpicture}}[x={unit}cm,y=-{unit}cm,line width={line}cm,")?;
    writeln!(out, r"every node/.style={{inner sep=0,font=\sffamily\fontsize{{10}}{{10}}\selectfont}}]")?;
    let mut define = |name: &str, colour| writeln!(out, r"\definecolor{{tromino{name}}}{{HTML}}{{{colour}}}");
    (0..palette.fill_count()).try_for_each(|index| define(&index.to_string(), palette.fill(index)))?;
    define("fault", palette.fault())?;
    writeln!(out, r"\draw[gray,very thin] (0,0) grid[step={unit}cm] ({cols},{rows});")?;
    for tile in figure.tiles() {
        let corners =
            figure::corners(tile).map(|corner| format!("({},{})--", corner.col, corner.row)).concat();
        writeln!(out, r"\draw[fill=tromino{}] {corners}cycle;", palette.fill_index(tile))?;
    }
    for (tile, Cell { row, col }) in figure.unfinished() {
        writeln!(out, r"\draw[fill=tromino{}] ({col},{row}) rectangle +(1,1);", palette.fill_index(tile))?;
    }
    for cell @ Cell { row, col } in Region::whole((rows, cols)).cells() {
        match figure.surface.cover(cell) {
            Cover::Special => writeln!(out, r"\draw[fill=black] ({col},{row}) rectangle +(1,1);")?,
            Cover::Stray(_) => {
                writeln!(out, r"\draw[dotted,fill=trominofault] ({col},{row}) rectangle +(1,1);")?
            }
            Cover::Bare | Cover::Tile(_) => {}
        }
    }
    writeln!(out, r"\draw (0,0) rectangle ({cols},{rows});")?;
    for Label { cell: Cell { row, col }, text, size, colour } in figure::labels(figure) {
        const TEN_POINTS_IN_CENTIMETRES: f64 = 0.351;
        let scale = decimal(size * centimetres / TEN_POINTS_IN_CENTIMETRES);
        let white = if colour == palette.ink() { "" } else { ",white" };
        writeln!(out, r"\node[scale={scale}{white}] at ({col}.5,{row}.5) {{{}}};", escape(&text))?;
    }
    for mark in &figure.marks {
        write_mark(mark, figure, centimetres * f64::from(figure.side()) / WIDTH, out)?;
    }
    write!(out, r"\end{{tikzpicture}}")
}

/// Marks are overlays, which leave the picture's size alone. `pixel` is a CSS pixel in centimetres.
fn write_mark(mark: &Mark, figure: &Figure, pixel: f64, out: &mut dyn Write) -> io::Result<()> {
    /// The outlines of tiles are heavier here than on screen, and the marks have to stand out from them.
    const WEIGHT: f64 = 1.8;
    let mut path = String::new();
    let mut add = |from, operation: &str, to| {
        let ((left, top), (right, bottom)) = (figure.place(from), figure.place(to));
        path += &format!(" ({left},{top}){operation}({right},{bottom})");
    };
    let define = |colour| format!(r"\definecolor{{trominomark}}{{HTML}}{{{colour}}}");
    let stroke = match mark {
        Mark::Wash { rectangles, colour, opacity } => {
            rectangles.iter().for_each(|&[from, to]| add(from, "rectangle", to));
            return writeln!(
                out,
                r"{}\fill[trominomark,opacity={}]{path};",
                define(*colour),
                decimal(*opacity)
            );
        }
        Mark::Lines { lines, stroke } => {
            lines.iter().for_each(|&[from, to]| add(from, "--", to));
            stroke
        }
        Mark::Rings { centres, radius, stroke } => {
            for &centre in centres {
                let (x, y) = figure.place(centre);
                path += &format!(" ({x},{y})circle({}cm)", decimal(radius * pixel));
            }
            stroke
        }
        Mark::Labels(_) => return Ok(()),
    };
    let length = |pixels: f64| decimal(pixels * pixel * WEIGHT);
    for (colour, width) in stroke.layers() {
        let (width, opacity) = (length(width), decimal(stroke.opacity));
        write!(
            out,
            r"{}\draw[overlay,trominomark,line cap=rect,line width={width}cm,opacity={opacity}",
            define(colour)
        )?;
        if let Some([dash, gap]) = stroke.dashes {
            write!(out, ",dash pattern=on {}cm off {}cm", length(dash), length(gap))?;
        }
        writeln!(out, "]{path};")?;
    }
    Ok(())
}

/// Every ASCII character of the typewriter font is in its own slot, so `\char` prints the special ones as they are.
fn escape(text: &str) -> String {
    let escape = |c: char| match c {
        '\\' | '{' | '}' | '$' | '&' | '#' | '^' | '_' | '%' | '~' | '<' | '>' | '|' | '"' | '`' => {
            format!(r"{{\ttfamily\char{}}}", c as u32)
        }
        '-' => "{-}".into(),
        ..' ' => String::new(),
        _ => c.into(),
    };
    text.chars().map(escape).collect()
}
