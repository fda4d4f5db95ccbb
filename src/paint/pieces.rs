//! Paints large cells: each tile as a piece of its own, with a gap around it, and empty cells as a grid.

use std::ops::Range;

use super::cells::{Spots, hatch};
use super::raster::{Axis, Raster, View, clip, stroke};
use crate::picture::palette::Palette;
use crate::tiling::Cell;

/// A piece is the union of rounded rectangles, which start in its cells and take in a joined neighbour.
/// `spots` must reach a cell beyond the raster, or pieces would end at its edge.
pub(super) fn paint(
    spots: &Spots,
    (rows, cols): (u32, u32),
    raster: &mut Raster,
    view: View,
    palette: Palette,
) {
    let size = view.apparent();
    let gap = view.pixels(size * 0.05);
    let line = view.pixels((size / 48.0).min(2.5));
    let radius = view.pixels(size * 0.12);
    let grid_line = view.pixels(1.0);
    let at = |row, col| spots.region.index_of(Cell::new(row, col)).map(|index| spots.spots[index]);

    // Neighbours share a line, but the board's own edge keeps its lines inside.
    let outward = |span: Range<i32>, axis: Axis, count: u32| {
        stroke(span.start, grid_line).start.max(axis.edge(0))
            ..stroke(span.end, grid_line).end.min(axis.edge(count))
    };

    raster.fill(0..i32::MAX, 0..i32::MAX, palette.bare()[0]);
    for &is_outline in &[true, false] {
        for (Cell { row, col }, spot) in spots.region.cells().zip(&spots.spots) {
            let (xs, ys) = (view.x.span(col..col + 1), view.y.span(row..row + 1));
            if spot.is_bare() {
                raster.frame(outward(xs, view.x, cols), outward(ys, view.y, rows), grid_line, palette.grid());
                continue;
            }
            let joins = |row, col| at(row, col).is_some_and(|other| other.is_joined_to(*spot));
            let (right, below) = (joins(row, col + 1), joins(row + 1, col));
            let (inset, colour) = if is_outline { (gap, palette.ink()) } else { (gap + line, spot.colour) };
            let mut fill = |is_tall: bool, is_wide: bool| {
                let right = view.x.edge(col + 1 + u32::from(is_wide));
                let bottom = view.y.edge(row + 1 + u32::from(is_tall));
                let (xs, ys) = (xs.start + inset..right - inset, ys.start + inset..bottom - inset);
                raster.rounded(xs, ys, radius + gap - inset, colour);
            };
            match (right, below) {
                (true, true) if !joins(row + 1, col + 1) => {
                    fill(false, true);
                    fill(true, false);
                }
                // The cell above or to the left has taken this one in.
                (false, false) if joins(row.wrapping_sub(1), col) || joins(row, col.wrapping_sub(1)) => {}
                _ => fill(below, right),
            }
        }
    }
    for (Cell { row, col }, spot) in spots.region.cells().zip(&spots.spots) {
        if spot.is_stray() {
            let ys = clip(view.y.span(row..row + 1), raster.height);
            hatch(raster, view.x.span(col..col + 1), ys, view, palette);
        }
    }
}
