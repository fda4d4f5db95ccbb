//! The algorithm. Split the board into four quadrants; one holds the special square. Lay a tile on
//! the centre cells of the other three, which gives each a special square of its own. Recurse.
//!
//! A board of side 2^k always takes (4^k − 1)/3 tiles, so a call knows its first tile's number without
//! running the calls before it. Every question here walks one path down the recursion, in O(k).

use crate::board::{Board, Cell, Quadrant, Tile, tile_count};
use crate::order::Order;

/// One call of the textbook's `chessBoard(tr, tc, dr, dc, size)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Call {
    /// `tr, tc`: the top-left cell of the sub-board.
    pub origin: Cell,
    /// `dr, dc`: its special square, which is the real one or a cell of an earlier tile.
    pub special: Cell,
    /// `size` is 2^k.
    pub k: u32,
    /// The number of the tile that this call lays.
    pub number: u32,
    /// 1 for the whole board.
    pub depth: u32,
    pub order: Order,
}

impl Call {
    pub fn side(self) -> u32 {
        1 << self.k
    }

    /// The quadrant that holds `cell`, which lies in this sub-board.
    pub fn quadrant_of(self, cell: Cell) -> Quadrant {
        let half = self.side() / 2;
        Quadrant::new(cell.row >= self.origin.row + half, cell.col >= self.origin.col + half)
    }

    /// The tile that this call lays: the four centre cells, less the one in the special square's quadrant.
    pub fn tile(self) -> Tile {
        let block = self.origin.toward(Quadrant::BottomRight, self.side() / 2 - 1);
        Tile { number: self.number, block, shape: self.quadrant_of(self.special), depth: self.depth }
    }

    /// The recursive call for one quadrant.
    pub fn child(self, quadrant: Quadrant) -> Self {
        let tile = self.tile();
        Self {
            origin: self.origin.toward(quadrant, self.side() / 2),
            special: if quadrant == tile.shape { self.special } else { tile.block.toward(quadrant, 1) },
            k: self.k - 1,
            number: self.number + 1 + self.order.position(quadrant) * tile_count(self.k - 1),
            depth: self.depth + 1,
            order: self.order,
        }
    }

    /// The four recursive calls, in the order that they run.
    pub fn children(self) -> [Self; 4] {
        self.order.quadrants().map(|quadrant| self.child(quadrant))
    }

    /// The recursion as the textbook runs it: every tile of this sub-board, in the order laid.
    pub fn lay(self, visit: &mut dyn FnMut(Tile)) {
        if self.k == 0 {
            return;
        }
        visit(self.tile());
        if self.k > 1 {
            self.order.quadrants().into_iter().for_each(|quadrant| self.child(quadrant).lay(visit));
        }
    }

    pub fn contains(self, cell: Cell) -> bool {
        cell.row.wrapping_sub(self.origin.row).max(cell.col.wrapping_sub(self.origin.col)) < self.side()
    }

    /// The special square, counted from this sub-board's top left.
    pub fn local_special(self) -> Cell {
        Cell::new(self.special.row - self.origin.row, self.special.col - self.origin.col)
    }

    /// The number of the last tile laid before this call returns.
    pub fn last_number(self) -> u32 {
        self.number + tile_count(self.k) - 1
    }
}

/// The divide-and-conquer tiling of a board. It stores no cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tiling {
    board: Board,
    order: Order,
}

impl Tiling {
    /// The tiling whose tiles are numbered as laid: the centre tile, then the quadrants in `order`.
    pub fn new(board: Board, order: Order) -> Self {
        Self { board, order }
    }

    pub(crate) fn board(self) -> Board {
        self.board
    }

    /// The first call, on the whole board.
    pub(crate) fn root(self) -> Call {
        let Self { board, order } = self;
        Call { origin: Cell::new(0, 0), special: board.special(), k: board.k(), number: 1, depth: 1, order }
    }

    /// The tile on a cell, or `None` for the special square and for a cell off the board.
    pub fn tile_at(self, cell: Cell) -> Option<Tile> {
        if cell == self.board.special() || !self.board.contains(cell) {
            return None;
        }
        let mut call = self.root();
        loop {
            let child = call.child(call.quadrant_of(cell));
            if child.special == cell {
                return Some(call.tile());
            }
            call = child;
        }
    }

    /// The tile with this number, counted from 1.
    pub fn tile(self, number: u32) -> Option<Tile> {
        self.stack(number).last().map(Call::tile)
    }

    /// The call stack at the moment that tile `number` is laid, outermost first. Empty if there is no such tile.
    pub(crate) fn stack(self, number: u32) -> impl Iterator<Item = Call> {
        let root = (1..=self.board.tile_count()).contains(&number).then(|| self.root());
        core::iter::successors(root, move |call| {
            let earlier_tiles = number.checked_sub(call.number + 1)?;
            Some(call.child(call.order.quadrants()[(earlier_tiles / tile_count(call.k - 1)) as usize]))
        })
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{Textbook, any_tiling, cells, every_board, seeded};

    #[test]
    fn every_cell_has_the_plain_recursions_number() {
        for board in every_board(5) {
            let (tiling, textbook) =
                (Tiling::new(board, Order::default()), Textbook::run(board, Order::default()));
            for cell in cells(board.side()) {
                assert_eq!(tiling.tile_at(cell).map_or(0, Tile::number), textbook.at(cell));
            }
        }
    }

    #[test]
    fn every_order_lays_the_plain_recursions_tiles_in_turn() {
        assert_eq!(Order::all().count(), 24);
        for (board, order) in every_board(3).flat_map(|board| Order::all().map(move |order| (board, order))) {
            let (tiling, textbook) = (Tiling::new(board, order), Textbook::run(board, order));
            let mut laid = 0;
            tiling.root().lay(&mut |tile| {
                laid += 1;
                assert_eq!(tiling.tile(laid), Some(tile));
                assert_eq!(tile.cells().map(|cell| textbook.at(cell)), [laid; 3]);
            });
            assert_eq!(laid, board.tile_count());
        }
    }

    #[test]
    fn there_is_no_tile_off_the_board_or_past_the_count() {
        let tiling = Tiling::new(Board::new(2, Cell::new(0, 1)).unwrap(), Order::default());
        assert_eq!((tiling.tile(0), tiling.tile(6), tiling.tile_at(Cell::new(4, 0))), (None, None, None));
    }

    proptest! {
        #![proptest_config(seeded(512))]

        #[test]
        fn a_tile_found_by_number_is_the_tile_on_its_cells(tiling in any_tiling(1..=12), pick: u32) {
            let tile = tiling.tile(1 + pick % tiling.board().tile_count()).unwrap();
            prop_assert_eq!(tile.cells().map(|cell| tiling.tile_at(cell)), [Some(tile); 3]);
        }

        #[test]
        fn a_big_l_is_made_of_whole_tiles(tiling in any_tiling(2..=12), pick: u32, zoom in 1u32..12) {
            let (board, shift) = (tiling.board(), 1 + zoom % (tiling.board().k() - 1));
            let coarsen = |cell: Cell| Cell::new(cell.row >> shift, cell.col >> shift);
            let coarse = Tiling::new(Board::new(board.k() - shift, coarsen(board.special())).unwrap(), Order::default());
            let tile = tiling.tile(1 + pick % board.tile_count()).unwrap();
            let [a, b, c] = tile.cells().map(|cell| coarse.tile_at(coarsen(cell)));
            prop_assert!(a == b && b == c);
        }
    }
}
