//! The marks that show the idea of a lesson step, help with a question, and preview the tile in hand.

use super::lesson::{Lesson, Phase, Step, Walk};
use super::placement::Placement;
use crate::picture::marks::{MAGNIFIED_CELL, Mark, Marks, Point, Span, Stroke, square};
use crate::picture::palette::Colouring;
use crate::picture::{Cover, Surface};
use crate::tiling::{Call, Cell, Quadrant};

/// Sub-boards that look smaller than this, in CSS pixels, have no room for marks.
const MIN_MARKED_SIZE: f64 = 36.0;
/// With more calls than this on show, each gets lighter marks.
const FEW_CALLS: usize = 16;

fn sub_board(call: Call) -> Span {
    square(Point::corner(call.origin), call.side().into())
}

impl Marks {
    /// `arrived` is how far a new tile has faded in, from 0 to 1.
    pub fn step(&mut self, lesson: Lesson, step: &Step, arrived: f64) {
        let (phase, current, accent) = (step.phase, step.call, self.palette.accent());
        if phase == Phase::Return && step.callers.is_empty() {
            return;
        }
        let is_level = lesson.walk == Walk::Levels && !step.callers.is_empty();
        let size = f64::from(current.side()) * self.cell_size;
        let has_room = size >= MIN_MARKED_SIZE;
        let mut calls = vec![current];
        if is_level && has_room {
            calls.clear();
            let visible = self.visible(step.progress.size());
            visible.each_call(lesson.tiling, current.k, &mut |call, _| calls.push(call));
        }

        if !is_level {
            self.fade_around(current);
            for &caller in step.callers.iter().skip(1) {
                self.frame(sub_board(caller), Stroke::plain(accent, 1.0));
            }
        }
        if current.k > 1 && matches!(phase, Phase::Find | Phase::Lay) {
            let holders = calls.iter().map(|call| Point::corner(call.child(call.tile().shape).origin));
            self.wash(holders, current.side() / 2, accent, 0.2);
        }
        if current.k > 1 && !matches!(phase, Phase::Enter | Phase::Return) {
            self.split(&calls, if phase == Phase::Split { 1.0 } else { 0.45 });
        }
        let width = (size / 60.0).clamp(1.5, 4.0);
        match (is_level, has_room) {
            (false, _) => self.frame(sub_board(current), Stroke::plain(accent, width + 1.0)),
            (true, true) => self.grid(current.side(), Stroke::plain(accent, width)),
            (true, false) => {
                return self.grid(current.side(), Stroke { opacity: 0.35, ..Stroke::plain(accent, 1.0) });
            }
        }
        if phase == Phase::Lay {
            self.arrival(&calls, arrived);
            if calls.len() <= FEW_CALLS && self.cell_size >= MAGNIFIED_CELL {
                calls
                    .iter()
                    .for_each(|call| self.outline(&call.tile().cells().map(Point::corner), accent, None));
            }
        }
        if phase != Phase::Return {
            self.special_squares(&calls, phase == Phase::Mark, is_level);
        }
    }

    /// Frames the call that a Predict question is about.
    pub fn question(&mut self, call: Call) {
        let accent = self.palette.accent();
        self.frame(sub_board(call), Stroke::plain(accent, 4.0));
        if call.k > 1 {
            self.split(&[call], 0.7);
        }
        self.rings(vec![Point::centre(call.special)], (0.4 * self.cell_size).max(5.5), accent, 3.0);
    }

    /// Fades in the tiles that these calls have just laid.
    pub fn arrival(&mut self, calls: &[Call], arrived: f64) {
        if arrived < 1.0 {
            let cells = calls.iter().flat_map(|call| call.tile().cells());
            self.wash(cells.map(Point::corner), 1, self.palette.bare()[0], 1.0 - arrived);
        }
    }

    /// Previews a tile, which may overlap others or stick out of the board.
    pub fn tile_in_hand(&mut self, surface: &dyn Surface, held: Placement) {
        let is_bare = |cell| surface.cover(cell) == Cover::Bare;
        let fits = held.tile(surface.size().0).is_ok_and(|tile| tile.cells().into_iter().all(is_bare));
        let gap = Point::corner(Cell::new(0, 0).toward(held.shape, 2)).moved(-1.0, -1.0);
        let elbow = Point::corner(held.elbow);
        let corners = [elbow, elbow.moved(gap.x, 0.0), elbow.moved(0.0, gap.y)];
        let (accent, alarm) = (self.palette.accent(), self.palette.alarm());
        if fits {
            let by_shape = self.palette.colors() == Colouring::Shape;
            let fill = if by_shape { self.palette.fill(held.shape as usize) } else { accent };
            self.wash(corners.into_iter(), 1, fill, 0.55);
            self.outline(&corners, accent, None);
        } else {
            self.wash(corners.into_iter(), 1, alarm, 0.25);
            self.outline(&corners, alarm, Some([4.0, 12.0]));
        }
    }

    fn fade_around(&mut self, call: Call) {
        let ([from, to], [near, far]) = (sub_board(call), self.window);
        let (near, far) = (Point { x: near.x.min(from.x), y: near.y.min(from.y) }, far.moved(to.x, to.y));
        let rectangles = vec![
            [near, Point { y: from.y, ..far }],
            [Point { y: to.y, ..near }, far],
            [Point { y: from.y, ..near }, Point { x: from.x, ..to }],
            [Point { x: to.x, ..from }, Point { y: to.y, ..far }],
        ];
        self.list.push(Mark::Wash { rectangles, colour: self.palette.bare()[0], opacity: 0.42 });
    }

    /// The lines between each call's quadrants.
    fn split(&mut self, calls: &[Call], opacity: f64) {
        let cross = |call: &Call| {
            let (origin, side) = (Point::corner(call.origin), f64::from(call.side()));
            let half = side / 2.0;
            [
                [origin.moved(0.0, half), origin.moved(side, half)],
                [origin.moved(half, 0.0), origin.moved(half, side)],
            ]
        };
        let width = if calls.len() > FEW_CALLS { 1.0 } else { 2.5 };
        let stroke =
            Stroke { opacity, dashes: Some([3.0 * width; 2]), ..Stroke::plain(self.palette.accent(), width) };
        self.list.push(Mark::Lines { lines: calls.iter().flat_map(cross).collect(), stroke });
    }

    /// The borders of all sub-boards of this side, unless they would hide the board.
    fn grid(&mut self, side: u32, stroke: Stroke) {
        const MIN_SPACING: f64 = 10.0;
        let ([from, to], side) = (self.window, f64::from(side));
        if side * self.cell_size < MIN_SPACING {
            return;
        }
        let borders = |from: f64, to: f64| {
            ((from / side) as u32..=(to / side) as u32).map(|index| f64::from(index) * side)
        };
        let across = borders(from.y, to.y).map(|y| [Point { y, ..from }, Point { y, ..to }]);
        let down = borders(from.x, to.x).map(|x| [Point { x, ..from }, Point { x, ..to }]);
        self.list.push(Mark::Lines { lines: across.chain(down).collect(), stroke });
    }

    /// Rings each call's special square and, `with_new_ones`, the three that its tile has made.
    fn special_squares(&mut self, calls: &[Call], with_new_ones: bool, is_level: bool) {
        let accent = self.palette.accent();
        let new_ones = calls.iter().filter(|_| with_new_ones).flat_map(|&call| self.magnified_cells(call));
        let mut centres: Vec<Point> = new_ones.collect();
        // Rings on a whole level of tiny tiles would hide them, so those get dots.
        if is_level && with_new_ones && self.cell_size < MAGNIFIED_CELL {
            return self.rings(centres, 0.8, accent, 1.6);
        }
        centres.extend(calls.iter().map(|call| Point::centre(call.special)));
        let radius = (0.4 * self.cell_size).max(if is_level { 3.5 } else { 5.5 });
        self.rings(centres, radius, accent, (radius / 5.0).clamp(1.5, 4.0));
    }

    /// The centres of the cells of a call's tile, moved out to where a tiny tile is drawn larger than life.
    fn magnified_cells(&self, call: Call) -> impl Iterator<Item = Point> + use<> {
        /// A sub-board that looks larger than this has room to move its three rings clear of each other.
        const ROOMY: f64 = 200.0;
        let size = f64::from(call.side()) * self.cell_size;
        let arm = if size > ROOMY { 13.0 } else { MAGNIFIED_CELL.min(size / 6.0) };
        let (arm, tile) = ((arm / self.cell_size).max(1.0), call.tile());
        let middle = Point::corner(tile.block.toward(Quadrant::BottomRight, 1));
        let outward = move |at: Point| middle.moved((at.x - middle.x) * arm, (at.y - middle.y) * arm);
        tile.cells().into_iter().map(Point::centre).map(outward)
    }
}
