//! Paints a surface into a buffer the size of the viewport. The cost is by the pixel, not by the cell.

use std::ops::Range;

mod cells;
mod pieces;
mod raster;
mod stamps;

use crate::picture::marks::{MAGNIFIED_CELL, PIECE_CELL};
use crate::picture::palette::Palette;
use crate::picture::region::Region;
use crate::picture::{Cover, Progress, Surface, outlines};
use crate::tiling::{Call, Cell, Tiling};
use cells::{Pen, Spots};
use raster::{Raster, clip, stroke};
use stamps::Stamps;

pub(crate) use raster::View;

/// Below this many pixels a cell, the board is painted a block at a time.
const CELL_BY_CELL_SCALE: f64 = 8.0;

/// Tells apart the surfaces that are not the algorithm's: a report, and one of its boards.
pub(crate) type Identity = Option<(u32, usize)>;

/// The buffer and the stamps, which every board on a page shares.
#[derive(Default)]
pub(crate) struct Painter {
    pixels: Vec<u32>,
    /// What the buffer holds, if that is a finished tiling.
    painted: Option<Tiling>,
    /// How that is shown.
    frame: Option<Frame>,
    patch: Vec<u32>,
    stamps: Stamps,
}

/// How a surface is shown, on a square of `size` pixels.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Frame {
    pub palette: Palette,
    pub view: View,
    pub size: usize,
}

impl Painter {
    pub fn paint(&mut self, surface: &dyn Surface, identity: Identity, frame: Frame) -> &[u32] {
        let Frame { palette, view, size } = frame;
        let tiling = surface.progress().and_then(Progress::finished);
        let before = self.painted.filter(|_| self.frame == Some(frame));
        (self.painted, self.frame) = (tiling, Some(frame));
        if self.pixels.len() < size * size {
            self.pixels.resize(size * size, 0);
        }
        let mut raster = Raster { pixels: &mut self.pixels[..size * size], width: size, height: size };
        let changes = before
            .zip(tiling)
            .and_then(|(old, new)| changed_sub_boards(old, new, &raster.visible(view, surface.size()), view));
        let Some(changes) = changes else {
            paint_all(&mut raster, &mut self.stamps, surface, identity, view, palette);
            return raster.pixels;
        };
        for Region { rows, cols } in changes {
            let grown =
                |span: Range<i32>| clip(span.start - view.line_reach()..span.end + view.line_reach(), size);
            let (xs, ys) = (grown(view.x.span(cols)), grown(view.y.span(rows)));
            self.patch.resize(xs.len() * ys.len(), 0);
            let mut patch = Raster { pixels: &mut self.patch, width: xs.len(), height: ys.len() };
            let shifted = View::new(
                view.x.origin - xs.start as i32,
                view.y.origin - ys.start as i32,
                view.x.scale,
                view.ratio,
            );
            paint_all(&mut patch, &mut self.stamps, surface, identity, shifted, palette);
            for y in ys.clone() {
                raster.row(y)[xs.clone()].copy_from_slice(patch.row(y - ys.start));
            }
        }
        raster.pixels
    }
}

/// Moving the special square changes only the sub-boards on a few paths of the recursion. They are taken as large
/// as the largest outlined ones, so that every outline that changes is on or in them. `None` if all has changed.
fn changed_sub_boards(old: Tiling, new: Tiling, visible: &Region, view: View) -> Option<Vec<Region>> {
    let board_k = new.board().k();
    if (old.board().k(), old.root().order) != (board_k, new.root().order) {
        return None;
    }
    let k = outlines::layers(board_k, view.apparent()).last()?.k;
    // After a short move, nothing differs outside the smallest sub-board that holds both special squares.
    let (from, to) = (old.board().special(), new.board().special());
    let apart = (from.row ^ to.row) | (from.col ^ to.col);
    let side = (apart + 1).next_power_of_two().max(1 << stamps::block_k(view));
    if side <= 1 << k {
        return Some(vec![Region::square(Cell::new(to.row / side * side, to.col / side * side), side)]);
    }
    let (mut before, mut changes) = (Vec::new(), Vec::new());
    visible.each_call(old, k, &mut |call, outer| before.push((call, outer)));
    let mut before = before.iter();
    visible.each_call(new, k, &mut |call, outer| {
        if before.next() != Some(&(call, outer)) {
            changes.push(Region::square(call.origin, call.side()));
        }
    });
    Some(changes)
}

fn paint_all(
    raster: &mut Raster,
    stamps: &mut Stamps,
    surface: &dyn Surface,
    identity: Identity,
    view: View,
    palette: Palette,
) {
    let visible = raster.visible(view, surface.size());
    if view.apparent() >= PIECE_CELL {
        let (rows, cols) = surface.size();
        let grown = |span: Range<u32>, count: u32| span.start.saturating_sub(1)..count.min(span.end + 1);
        let around = Region { rows: grown(visible.rows, rows), cols: grown(visible.cols, cols) };
        return pieces::paint(&Spots::of(surface, around, palette), (rows, cols), raster, view, palette);
    }
    if view.x.scale >= CELL_BY_CELL_SCALE {
        Spots::of(surface, visible.clone(), palette).paint(raster, view, palette);
    } else {
        stamps.paint(raster, surface, identity, view, palette);
    }
    if let Some(progress) = surface.progress() {
        outline_big_ls(raster, progress, &visible, view, palette);
        magnify_lone_tiles(raster, progress, progress.tiling.root(), &visible, view, palette);
    }
    let (rows, cols) = surface.size();
    let (xs, ys) = (view.x.span(0..cols), view.y.span(0..rows));
    // A student's board need not be square.
    raster.fill(xs.end..i32::MAX, ys.clone(), palette.bare()[0]);
    raster.fill(0..i32::MAX, ys.end..i32::MAX, palette.bare()[0]);
    raster.frame(xs, ys, Pen::new(view, palette).width.max(view.pixels(1.5)), palette.ink());
}

fn outline_big_ls(raster: &mut Raster, progress: Progress, visible: &Region, view: View, palette: Palette) {
    for layer in &outlines::layers(progress.tiling.board().k(), view.apparent()) {
        let (width, amount) = (view.pixels(layer.width * 0.85), (layer.opacity * 256.0) as u32);
        for outlines::Segment { from, to } in &outlines::big_ls(progress, layer.k, visible) {
            let (left, top) = (stroke(view.x.edge(from.col), width), stroke(view.y.edge(from.row), width));
            let (xs, ys) = match from.row == to.row {
                true => (left.start..stroke(view.x.edge(to.col), width).start, top),
                false => (left, top.start..stroke(view.y.edge(to.row), width).start),
            };
            raster.tint(xs, ys, palette.ink(), amount);
        }
    }
}

/// A centre tile with bare board around it can be smaller than a pixel, so it is drawn larger than life.
fn magnify_lone_tiles(
    raster: &mut Raster,
    progress: Progress,
    call: Call,
    visible: &Region,
    view: View,
    palette: Palette,
) {
    // Level by level, all shrink toward their true size as smaller sub-boards get their tiles.
    let smallest_side = (2 * progress.tiling.board().side()) >> progress.max_depth;
    let room = if smallest_side > 2 { smallest_side } else { call.side() };
    let arm = (view.apparent() * f64::from(room) / 6.0).min(MAGNIFIED_CELL);
    if arm < view.apparent().max(1.5)
        || !visible.touches(call)
        || progress.has_finished(call)
        || progress.laid_in(call) == 0
    {
        return;
    }
    for &child in &call.children() {
        magnify_lone_tiles(raster, progress, child, visible, view, palette);
    }
    let (tile, border, arm) = (call.tile(), if arm < 2.5 { 0 } else { view.pixels(0.6) }, view.pixels(arm));
    let (x, y) = (view.x.edge(tile.block.col + 1), view.y.edge(tile.block.row + 1));
    for &(margin, colour) in &[(border, palette.ink()), (0, palette.fill(palette.fill_index(tile)))] {
        for &cell in &tile.cells() {
            if progress.cover_by(tile, cell) == Cover::Bare {
                continue;
            }
            let left = if cell.col == tile.block.col { x - arm } else { x };
            let top = if cell.row == tile.block.row { y - arm } else { y };
            raster.fill(left - margin..left + arm + margin, top - margin..top + arm + margin, colour);
        }
    }
}

#[cfg(test)]
mod tests;
