//! What an online judge asks of an answer beyond a right tiling, one row each.

use super::findings::Findings;
use super::grid::{Form, Grid};
use super::pieces::Pieces;
use crate::course::Preset;
use crate::message::Message;
use crate::tiling::Cell;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Rule {
    /// Each tile has a number of its own, from 1 to this or to the count of tiles, whichever is more.
    Distinct(u32),
    Shapes,
    Elbows,
}

const RULES: [(&str, Rule); 4] = [
    ("timus-1401", Rule::Distinct(0)),
    ("boj-14601", Rule::Distinct(19_000)),
    ("luogu-p1228", Rule::Elbows),
    ("shape-codes", Rule::Shapes),
];

/// Adds what the preset's judge would refuse in a right tiling.
pub(super) fn apply(preset: &Preset, grid: &Grid, pieces: &Pieces, special: Cell, findings: &mut Findings) {
    let Some(&(_, rule)) = RULES.iter().find(|(name, _)| *name == preset.name) else { return };
    let message = |code| Message::new(code).with("preset", preset.name);
    match (rule, grid.form) {
        (Rule::Elbows, Form::Matrix) if grid.rows > 1 => {
            return findings.add_one(None, message("judge-wants-lines"));
        }
        (Rule::Elbows, _) => return,
        (_, Form::Elbows) => return findings.add_one(None, message("judge-wants-matrix")),
        _ => {}
    }
    let mark = grid.text_at(special);
    if mark != preset.special {
        findings.add_one(
            Some(special),
            message("judge-special").quoting("mark", &mark).with("wanted", preset.special),
        );
    }
    let count = grid.labels.len() as u32 / 3;
    let max = if let Rule::Distinct(limit) = rule { limit.max(count) } else { count };
    let mut used = vec![0u8; if count > 0 { max as usize / 8 + 1 } else { 0 }];
    for (index, &own) in grid.labels.iter().enumerate() {
        let cell = grid.cell(index);
        let Some(tile) = pieces.tile_at(grid, cell).filter(|tile| tile.elbow() == cell) else { continue };
        let code = if rule == Rule::Shapes {
            (own != tile.shape.shape_code()).then_some("judge-shape")
        } else if own == 0 || own > max {
            Some("judge-number")
        } else {
            let (byte, bit) = (&mut used[own as usize / 8], 1 << (own % 8));
            (std::mem::replace(byte, *byte | bit) & bit != 0).then_some("judge-repeat")
        };
        if let Some(code) = code {
            findings.add(&mut tile.cells().into_iter(), &|| {
                grid.describe(message(code), preset, cell)
                    .with("max", max)
                    .with("shape", tile.shape.shape_code())
            });
        }
    }
}
