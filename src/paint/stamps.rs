//! Paints cells that are too small to paint one by one.
//!
//! The board is cut into blocks of 16 to 32 pixels. Few of the algorithm's blocks differ (see `rows.rs`), so
//! each kind is drawn once, through a filter wide enough to stop moiré, and stamped wherever it recurs.

use std::collections::HashMap;

use super::Identity;
use super::cells::Spots;
use super::raster::{Axis, Raster, View, clip};
use crate::picture::palette::{Colour, Palette};
use crate::picture::region::Region;
use crate::picture::{Cover, Surface};
use crate::tiling::{Board, Cell};

const MIN_BLOCK_PIXELS: f64 = 16.0;
/// From this many pixels a cell, edges look better snapped than filtered.
const SHARP_SCALE: f64 = 4.0;
/// The store is emptied when it has grown past this many pixels.
const MAX_STORED: usize = 1 << 21;

/// The blocks have a side of 2^this.
pub(super) fn block_k(view: View) -> u32 {
    (0..Board::MAX_K).find(|k| view.x.scale * f64::from(1 << k) >= MIN_BLOCK_PIXELS).unwrap_or(Board::MAX_K)
}

/// All that a block's pixels depend on, given the palette and the pixel ratio.
type Key = [u32; 4];

/// The stamps drawn so far. They last from frame to frame, as a pan or a step needs few new ones.
#[derive(Default)]
pub(super) struct Stamps {
    /// What the stamps were drawn with.
    setting: Option<(Palette, u64, Identity)>,
    /// Where each stamp's pixels start in the store.
    starts: HashMap<Key, usize>,
    store: Vec<u32>,
}

impl Stamps {
    /// A surface that is not the algorithm's has its stamps reused only if it has an identity.
    pub fn paint(
        &mut self,
        raster: &mut Raster,
        surface: &dyn Surface,
        identity: Identity,
        view: View,
        palette: Palette,
    ) {
        let progress = surface.progress();
        let is_reusable = progress.is_some() || identity.is_some();
        let setting = is_reusable.then_some((palette, view.ratio.to_bits(), identity));
        if setting.is_none() || setting != self.setting || self.store.len() > MAX_STORED {
            self.starts.clear();
            self.store.clear();
            self.setting = setting;
        }
        let visible = raster.visible(view, surface.size());
        let k = block_k(view);
        let Some(progress) = progress else {
            let (rows, cols) = surface.size();
            for block in visible.coarsened(k).cells() {
                let mut region = Region::square(Cell::new(block.row << k, block.col << k), 1 << k);
                (region.rows.end, region.cols.end) = (region.rows.end.min(rows), region.cols.end.min(cols));
                let spots = || Spots::of(surface, region.clone(), palette);
                self.stamp(raster, view, palette, &region, [k, block.row, block.col], &spots);
            }
            return;
        };
        let order = progress.tiling.root().order.quadrants().iter().fold(0, |code, &q| code << 2 | q as u32);
        visible.each_call(progress.tiling, k, &mut |call, outer| {
            let hole = outer.map_or(Cover::Special, |tile| progress.cover_by(tile, call.special));
            let (special, laid) = (call.local_special(), progress.laid_in(call));
            // Which tiles of a half-laid block are there depends on the order, or on the depth reached.
            let walk = if progress.has_finished(call) { 0 } else { order << 4 | progress.max_depth };
            let hole_colour = palette.of(hole, call.special).0 & 0xff_ffff;
            let unwritten = progress.unwritten_in(call).count_ones();
            let kind = [
                walk << 20 | laid,
                unwritten << 24 | special.row << 12 | special.col,
                call.k << 24 | hole_colour,
            ];
            let region = Region::square(call.origin, call.side());
            let spots = || Spots::of_call(progress, call, hole, region.clone(), palette);
            self.stamp(raster, view, palette, &region, kind, &spots);
        });
    }

    fn stamp(
        &mut self,
        raster: &mut Raster,
        view: View,
        palette: Palette,
        region: &Region,
        kind: [u32; 3],
        spots: &dyn Fn() -> Spots,
    ) {
        let (xs, ys) = (view.x.span(region.cols.clone()), view.y.span(region.rows.clone()));
        let (width, height) = (xs.len(), ys.len());
        if width == 0 || height == 0 {
            return;
        }
        let key = [kind[0], kind[1], kind[2], (width << 16 | height) as u32];
        let start = *self.starts.entry(key).or_insert_with(|| {
            let start = self.store.len();
            self.store.resize(start + width * height, 0);
            draw(
                spots(),
                &mut Raster { pixels: &mut self.store[start..], width, height },
                view.ratio,
                palette,
            );
            start
        });
        let shown = clip(xs.clone(), raster.width);
        if shown.is_empty() {
            return;
        }
        let skipped = (shown.start as i32 - xs.start) as usize;
        for y in clip(ys.clone(), raster.height) {
            let from = start + (y as i32 - ys.start) as usize * width + skipped;
            raster.pixels[y * raster.width..][shown.clone()]
                .copy_from_slice(&self.store[from..][..shown.len()]);
        }
    }
}

/// Draws a block so that it fills the stamp exactly.
fn draw(mut spots: Spots, stamp: &mut Raster, ratio: f64, palette: Palette) {
    let (rows, cols) = (spots.region.rows.len(), spots.region.cols.len());
    let axis = |pixels: usize, cells: usize| Axis { origin: 0, scale: pixels as f64 / cells as f64 };
    let view = View { x: axis(stamp.width, cols), y: axis(stamp.height, rows), ratio };
    if view.x.scale.min(view.y.scale) >= SHARP_SCALE {
        spots.region = Region::whole((rows as u32, cols as u32));
        return spots.paint(stamp, view, palette);
    }
    let (across, down) = (Filter::new(cols, stamp.width), Filter::new(rows, stamp.height));
    let wide: Vec<u64> = spots.spots.iter().map(|spot| spread(spot.colour)).collect();
    let mut narrowed = Vec::with_capacity(rows * stamp.width);
    for row in wide.chunks(cols) {
        narrowed.extend((0..stamp.width).map(|x| across.apply(x, row, 1)));
    }
    for (index, pixel) in stamp.pixels.iter_mut().enumerate() {
        *pixel = gather(down.apply(index / stamp.width, &narrowed[index % stamp.width..], stamp.width)).0;
    }
}

/// The three channels 16 bits apart, so that one multiplication weighs them all.
fn spread(colour: Colour) -> u64 {
    u64::from(colour.0 & 0xff00ff) | u64::from(colour.0 & 0xff00) << 24
}

fn gather(lanes: u64) -> Colour {
    Colour((lanes & 0xff00ff) as u32 | (lanes >> 24) as u32 & 0xff00 | 0xff00_0000)
}

/// For each pixel along one direction, how much of each nearby cell it takes, out of 256.
struct Filter {
    taps: usize,
    first_cells: Vec<usize>,
    weights: Vec<u64>,
}

impl Filter {
    /// A tent two pixels wide. Where cells and pixels line up nothing can beat, and it narrows to a point.
    fn new(cells: usize, pixels: usize) -> Self {
        let scale = pixels as f64 / cells as f64;
        let radius = if pixels.is_multiple_of(cells) { 0.25 } else { 1.0 };
        let taps = ((2.0 * radius / scale) as usize + 2).min(cells);
        let share_before = |offset: f64| match (offset / radius).clamp(-1.0, 1.0) {
            t if t < 0.0 => (1.0 + t) * (1.0 + t) / 2.0,
            t => 1.0 - (1.0 - t) * (1.0 - t) / 2.0,
        };
        let mut filter = Self { taps, first_cells: Vec::new(), weights: Vec::new() };
        for pixel in 0..pixels {
            let centre = pixel as f64 + 0.5;
            let first = (((centre - radius) / scale) as usize).min(cells - taps);
            let share = |tap: usize| share_before((first + tap) as f64 * scale - centre);
            let running =
                |tap: usize| (256.0 * (share(tap) - share(0)) / (share(taps) - share(0)) + 0.5) as u64;
            filter.first_cells.push(first);
            (0..taps).for_each(|tap| filter.weights.push(running(tap + 1) - running(tap)));
        }
        filter
    }

    #[inline(always)]
    fn apply(&self, pixel: usize, cells: &[u64], stride: usize) -> u64 {
        let (mut sum, mut cell) = (0x0080_0080_0080, self.first_cells[pixel] * stride);
        for weight in &self.weights[pixel * self.taps..][..self.taps] {
            sum += weight * cells[cell];
            cell += stride;
        }
        sum >> 8 & 0x00ff_00ff_00ff
    }
}
