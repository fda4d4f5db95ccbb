//! The algorithm. Split the board into four quadrants; one holds the special square. Lay a tile on the
//! centre cells of the other three, which gives each a special square of its own. Then cover each quadrant.

/// Covers the sub-board whose top-left cell is `origin`, writing each tile's number on its three cells.
///
/// This is the whole algorithm. `call.rs` and `rows.rs` are quicker ways to the same numbers.
fn cover<const N: usize>(
    grid: &mut [[u32; N]; N],
    tiles_laid: &mut u32,
    order: Order,
    origin: Cell,
    special: Cell,
    side: u32,
) {
    if side == 1 {
        return;
    }
    *tiles_laid += 1;
    let number = *tiles_laid;
    let half = side / 2;
    let centre_block = Cell::new(origin.row + half - 1, origin.col + half - 1);

    for quadrant in order.quadrants() {
        let corner = origin.toward(quadrant, half);
        let holds_special = (corner.row..corner.row + half).contains(&special.row)
            && (corner.col..corner.col + half).contains(&special.col);
        if holds_special {
            cover(grid, tiles_laid, order, corner, special, half);
        } else {
            let centre = centre_block.toward(quadrant, 1);
            grid[centre.row as usize][centre.col as usize] = number;
            cover(grid, tiles_laid, order, corner, centre, half);
        }
    }
}

mod board;
mod call;
mod order;
pub(crate) mod rows;
#[cfg(test)]
mod tests;

pub(crate) use board::tile_count;
pub use board::{Board, BoardError, Cell, Quadrant, Tile};
pub(crate) use call::Call;
pub use call::Tiles;
pub use order::{Order, OrderError};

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

    /// Every tile, in the order laid.
    ///
    /// ```
    /// use tromino::{Board, Cell, Order, Quadrant, Tiling};
    ///
    /// let tiling = Tiling::new(Board::new(3, Cell::new(0, 7))?, Order::default());
    /// let centre = tiling.tiles().next().unwrap();
    /// assert_eq!(centre.shape(), Quadrant::TopRight);
    /// assert_eq!(centre.cells(), [Cell::new(3, 3), Cell::new(4, 3), Cell::new(4, 4)]);
    /// # Ok::<(), tromino::BoardError>(())
    /// ```
    pub fn tiles(self) -> Tiles {
        self.root().tiles()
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
        std::iter::successors(root, move |call| {
            let earlier_tiles = number.checked_sub(call.number + 1)?;
            Some(call.child(call.order.quadrants()[(earlier_tiles / tile_count(call.k - 1)) as usize]))
        })
    }
}
