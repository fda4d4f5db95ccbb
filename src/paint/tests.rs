use proptest::prelude::*;

use super::*;
use crate::picture::Cover;
use crate::picture::palette::{Colour, Colouring};
use crate::teach::lesson::{Lesson, Walk};
use crate::testing::{any_tiling, cells, seeded, tiling};

/// The same cells, with the algorithm's repeats hidden from the painter.
struct Plain(Progress);

impl Surface for Plain {
    fn size(&self) -> (u32, u32) {
        self.0.size()
    }
    fn cover(&self, cell: Cell) -> Cover {
        self.0.cover(cell)
    }
    fn special(&self) -> Option<Cell> {
        self.0.special()
    }
}

fn green(pixel: u32) -> f64 {
    f64::from(pixel >> 8 & 0xff)
}

#[test]
fn the_centre_of_each_cell_has_its_colour() {
    let surface = Progress::complete(tiling(4, 5, 9));
    for (_, colors) in Colouring::NAMED {
        let palette = Palette::new(colors, false, &surface);
        let mut painter = Painter::default();
        let pixels =
            painter.paint(&surface, None, Frame { palette, view: View::new(0, 0, 30.0, 1.0), size: 480 });
        for cell in cells(16) {
            let pixel = pixels[((cell.row * 30 + 15) * 480 + cell.col * 30 + 15) as usize];
            assert_eq!(Colour(pixel), palette.of(surface.cover(cell), cell));
        }
    }
}

#[test]
fn cells_smaller_than_a_pixel_average_to_the_real_tiles_colours() {
    let surface = Progress::complete(tiling(10, 300, 700));
    let palette = Palette::new(Colouring::Shape, false, &surface);
    let mut pixels = vec![0; 704 * 704];
    let mut raster = Raster { pixels: &mut pixels, width: 704, height: 704 };
    Stamps::default().paint(&mut raster, &surface, None, View::new(0, 0, 704.0 / 1024.0, 1.0), palette);
    // Moiré would show as patches that are lighter or darker than the cells under them.
    for patch in cells(64) {
        let mean = |side: u32, value: &dyn Fn(Cell) -> u32| {
            let at = |cell: Cell| value(Cell::new(patch.row * side + cell.row, patch.col * side + cell.col));
            cells(side).map(|cell| green(at(cell))).sum::<f64>() / f64::from(side * side)
        };
        let painted = mean(11, &|pixel| pixels[(pixel.row * 704 + pixel.col) as usize]);
        let real = mean(16, &|cell| palette.of(surface.cover(cell), cell).0);
        assert!((painted - real).abs() < 1.5, "{patch:?}: {painted} against {real}");
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn reused_stamps_equal_blocks_drawn_afresh(frames in prop::collection::vec(any_tiling(7..=7), 4), pick: u32, scale in 0.3..7.9) {
        let (mut kept, view) = (Stamps::default(), View::new(-3, -5, scale, 1.0));
        for (index, tiling) in frames.into_iter().enumerate() {
            let lesson = Lesson { tiling, walk: [Walk::Calls, Walk::Levels, Walk::Code, Walk::Code][index] };
            let progress = lesson.step(pick % (lesson.last_step() + 1)).progress;
            let palette = Palette::new(Colouring::NAMED[pick as usize % 4].1, false, &progress);
            let paint = |stamps: &mut Stamps, surface: &dyn Surface| {
                let mut pixels = vec![0; 160 * 160];
                stamps.paint(&mut Raster { pixels: &mut pixels, width: 160, height: 160 }, surface, None, view, palette);
                pixels
            };
            prop_assert!(paint(&mut kept, &progress) == paint(&mut Stamps::default(), &Plain(progress)));
        }
    }

    #[test]
    fn repainting_what_a_move_changed_equals_painting_it_all(k in 5u32..=10, moves: [(u32, u32, u32); 6], zoom in 1.0..3.0f64, ratio in 0.8..3.0) {
        let (mut kept, side) = (Painter::default(), 1 << k);
        let view = View::new(((1.0 - zoom) * 100.0) as i32, 0, 416.0 * zoom / f64::from(side), ratio);
        let (mut row, mut col) = (0, 0);
        for (down, across, reach) in moves {
            (row, col) = (row ^ (down % (2 << (reach % k))), col ^ (across % (2 << (reach % k))));
            let surface = Progress::complete(tiling(k, row, col));
            let frame = Frame { palette: Palette::new(Colouring::Shape, false, &surface), view, size: 416 };
            prop_assert!(kept.paint(&surface, None, frame) == Painter::default().paint(&surface, None, frame));
        }
    }

    #[test]
    fn every_pixel_is_painted_in_any_view(tiling in any_tiling(1..=10), size in 1usize..300, zoom in 1.0..300.0f64, at in 0.0..1.0f64) {
        let (surface, whole) = (Progress::complete(tiling), size as f64 * zoom);
        let offset = (-(whole - size as f64) * at) as i32;
        let view = View::new(offset, offset / 2, whole / f64::from(tiling.board().side()), 1.25);
        let mut painter = Painter::default();
        let pixels = painter.paint(&surface, None, Frame { palette: Palette::new(Colouring::Depth, true, &surface), view, size });
        prop_assert!(pixels.iter().all(|pixel| pixel >> 24 == 0xff));
    }
}
