//! Tile it yourself: any tiling of the board wins.

use super::placement::Placement;
use super::search::Search;
use crate::course::{Preset, input};
use crate::message::Message;
use crate::picture::{Cover, Surface};
use crate::tiling::{Board, Cell, Quadrant, Tile};

/// A board with the tiles that a student has placed. They are on the board and do not overlap.
#[derive(Clone, Debug)]
pub(crate) struct Puzzle {
    board: Board,
    tiles: Vec<Tile>,
    covers: Vec<Cover>,
}

impl Puzzle {
    /// The search takes 2^side bits a cell.
    pub const MAX_K: u32 = 4;

    pub fn bare(board: Board) -> Self {
        let mut puzzle = Self { board, tiles: Vec::new(), covers: vec![Cover::Bare; 1 << (2 * board.k())] };
        let special = puzzle.index(board.special());
        puzzle.covers[special] = Cover::Special;
        puzzle
    }

    /// Reads a position as [`Self::code`] writes it.
    pub fn read(board: Board, code: &str) -> Result<Self, Message> {
        if board.k() > Self::MAX_K {
            return Err(Message::new("puzzle.too-big").with("k", board.k()).with("max", Self::MAX_K));
        }
        let mut puzzle = Self::bare(board);
        for word in input::words(&code.replace('-', " ")) {
            let refusal = Message::new("bad-tiles").quoting("value", &word);
            let Some(wanted) = placement_of(&word) else { return Err(refusal) };
            puzzle.check(wanted, Preset::standard()).map_err(|reason| refusal.then(reason))?;
            puzzle.lay(wanted);
        }
        Ok(puzzle)
    }

    /// The tiles in the order placed, joined by `-`. Each is three hexadecimal digits: the elbow's row and
    /// column, and the shape code. Links hold this form.
    pub fn code(&self) -> String {
        let mut code = String::new();
        for tile in &self.tiles {
            let (Cell { row, col }, dash) = (tile.elbow(), if code.is_empty() { "" } else { "-" });
            code += &format!("{dash}{row:x}{col:x}{}", tile.shape.shape_code());
        }
        code
    }

    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    pub fn tiles_left(&self) -> u32 {
        self.board.tile_count() - self.tiles.len() as u32
    }

    /// Says why a tile cannot go there, if it cannot.
    pub fn check(&self, wanted: Placement, preset: &Preset) -> Result<(), Message> {
        let tile = wanted.tile(self.board.side())?;
        if let Some(cell) = tile.cells().into_iter().find(|&cell| self.cover(cell) != Cover::Bare) {
            let code = if cell == self.board.special() { "move.on-special" } else { "move.overlap" };
            return Err(Message::new(code).with("cell", preset.spell(cell, self.board.side())));
        }
        Ok(())
    }

    /// Takes away the tile on a cell, if there is one. Later tiles move up a number.
    pub fn remove(&mut self, cell: Cell) {
        let before = std::mem::replace(self, Self::bare(self.board));
        for &tile in before.tiles.iter().filter(|tile| !tile.cells().contains(&cell)) {
            self.lay(Placement::of(tile));
        }
    }

    /// Tiles that cover the rest of the board, or `None` if no tiles can.
    pub fn rest(&self) -> Option<Vec<Placement>> {
        self.search().first_tiling()
    }

    fn search(&self) -> Search {
        Search::new(self.board.side(), self.covers.iter().map(|&cover| cover == Cover::Bare).collect())
    }

    /// Adds a tile that [`Self::check`] allows.
    pub fn lay(&mut self, placement: Placement) {
        let tile = placement.tile(self.board.side()).expect("a checked tile is on the board");
        let tile = Tile { number: self.tiles.len() as u32 + 1, ..tile };
        for cell in tile.cells() {
            let index = self.index(cell);
            self.covers[index] = Cover::Tile(tile);
        }
        self.tiles.push(tile);
    }

    fn index(&self, cell: Cell) -> usize {
        (cell.row * self.board.side() + cell.col) as usize
    }
}

/// One tile of [`Puzzle::code`].
fn placement_of(word: &str) -> Option<Placement> {
    let &[row, col, shape] = word.as_bytes() else { return None };
    let digit = |byte| char::from(byte).to_digit(16);
    Some(Placement {
        elbow: Cell::new(digit(row)?, digit(col)?),
        shape: Quadrant::from_shape_code(digit(shape)?)?,
    })
}

impl Surface for Puzzle {
    fn size(&self) -> (u32, u32) {
        (self.board.side(), self.board.side())
    }

    fn cover(&self, cell: Cell) -> Cover {
        self.covers[self.index(cell)]
    }

    fn special(&self) -> Option<Cell> {
        Some(self.board.special())
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{any_tiling, cells, seeded, tiling};

    fn empty(k: u32, row: u32, col: u32) -> Puzzle {
        Puzzle::bare(tiling(k, row, col).board())
    }

    /// Plain backtracking: some tile must cover the first bare cell.
    fn can_finish(puzzle: &Puzzle) -> bool {
        let side = puzzle.board.side();
        let Some(first) = cells(side).find(|&cell| puzzle.cover(cell) == Cover::Bare) else { return true };
        let moves = cells(side).flat_map(|elbow| Quadrant::ALL.map(|shape| Placement { elbow, shape }));
        moves.filter(|wanted| wanted.tile(side).is_ok_and(|tile| tile.cells().contains(&first))).any(
            |wanted| {
                let mut next = puzzle.clone();
                next.lay(wanted);
                puzzle.check(wanted, Preset::standard()).is_ok() && can_finish(&next)
            },
        )
    }

    #[test]
    fn the_search_finds_the_known_numbers_of_tilings() {
        assert!(cells(4).all(|cell| empty(2, cell.row, cell.col).search().count_tilings() == 1));
        assert_eq!(empty(3, 0, 0).search().count_tilings(), 30_355);
    }

    #[test]
    fn a_position_in_a_link_keeps_its_meaning() {
        let mut puzzle = Puzzle::read(tiling(4, 0, 1).board(), "102-ff1").unwrap();
        assert_eq!(puzzle.tiles[0].cells(), [Cell::new(0, 0), Cell::new(1, 0), Cell::new(1, 1)]);
        assert_eq!(puzzle.tiles[1].cells(), [Cell::new(14, 15), Cell::new(15, 14), Cell::new(15, 15)]);
        puzzle.remove(Cell::new(1, 1));
        assert_eq!(puzzle.code(), "ff1");
    }

    #[test]
    fn an_illegal_position_is_refused_with_its_reason() {
        let reason = |code| {
            Puzzle::read(tiling(2, 0, 1).board(), code).unwrap_err().then.as_ref().map(|reason| reason.code)
        };
        assert_eq!(reason("001"), Some("move.off-board"));
        assert_eq!(reason("004"), Some("move.on-special"));
        assert_eq!(reason("102-102"), Some("move.overlap"));
        assert_eq!([reason("105"), reason("10"), reason("一二三")], [None; 3]);
    }

    proptest! {
        #![proptest_config(seeded(150))]

        #[test]
        fn the_search_agrees_with_plain_backtracking(tiling in any_tiling(1..=3), picks: [(u32, u32, u32); 6]) {
            let (mut puzzle, side) = (Puzzle::bare(tiling.board()), tiling.board().side());
            for (row, col, shape) in picks {
                let wanted = Placement { elbow: Cell::new(row % side, col % side), shape: Quadrant::ALL[shape as usize % 4] };
                if puzzle.check(wanted, Preset::standard()).is_ok() {
                    puzzle.lay(wanted);
                }
            }
            prop_assert_eq!(puzzle.rest().is_some(), can_finish(&puzzle));
        }
    }

    proptest! {
        #![proptest_config(seeded(12))]

        #[test]
        fn the_rest_fits_between_the_students_tiles(tiling in any_tiling(4..=4), every in 2u32..9) {
            let mut puzzle = Puzzle::bare(tiling.board());
            (1..=85).step_by(every as usize).for_each(|number| puzzle.lay(Placement::of(tiling.tile(number).unwrap())));
            puzzle.rest().unwrap().into_iter().for_each(|tile| puzzle.lay(tile));
            prop_assert_eq!(Puzzle::read(tiling.board(), &puzzle.code()).unwrap().tiles_left(), 0);
        }
    }
}
