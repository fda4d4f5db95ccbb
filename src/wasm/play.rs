//! A student's move in an exercise, and its answer.

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::scene::{Content, Scene};
use super::view::Place;
use super::{Refusal, from_js, to_js};
use crate::message::Message;
use crate::picture::{Cover, Surface};
use crate::teach::history::{Edit, History};
use crate::teach::placement::Placement;
use crate::teach::predict::Quiz;
use crate::teach::puzzle::Puzzle;
use crate::tiling::{Cell, Quadrant};

/// A move that does not apply to the scene changes nothing.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(super) enum Move {
    /// Puts the tile in hand's elbow on a cell. In the puzzle, a tile that is there is taken away instead.
    Choose(Cell),
    Remove(Cell),
    /// Gives up on one question.
    Show,
    Hint,
    Finish,
    Clear,
    Undo,
    Redo,
    /// Undoes moves until the board can be finished.
    TakeBack,
    /// Goes to a position, as the attribute `tiles` spells it.
    Load(String),
}

#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub(super) enum Reply {
    None,
    Refused { reason: Refusal },
    Right,
    Shown,
    Removed,
    Hint { elbow: Place, shape: Quadrant },
    DeadEnd { moves: usize },
}

/// The work after a move.
#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub(super) enum Outcome {
    Quiz {
        quiz: Quiz,
        reply: Reply,
    },
    /// `tiles` is the position, as the attribute spells it.
    Puzzle {
        history: History,
        tiles: String,
        reply: Reply,
    },
    None,
}

#[wasm_bindgen]
pub fn play(scene: Ts<Scene>, step: Ts<Move>) -> Result<Ts<Outcome>, JsValue> {
    let (mut scene, step) = (from_js(&scene)?, from_js(&step)?);
    let refused = |reason: Message| Reply::Refused { reason: reason.into() };
    to_js(&match scene.content {
        Content::Quiz { mut quiz, hand, .. } => {
            let reply = play_quiz(&scene, &mut quiz, hand, step).unwrap_or_else(refused);
            Outcome::Quiz { quiz, reply }
        }
        Content::Puzzle { ref mut history, hand } => {
            let mut history = std::mem::take(history);
            let reply = play_puzzle(&scene, &mut history, hand, step).unwrap_or_else(refused);
            Outcome::Puzzle { tiles: history.position(scene.board).code(), history, reply }
        }
        _ => Outcome::None,
    })
}

fn play_quiz(scene: &Scene, quiz: &mut Quiz, shape: Quadrant, step: Move) -> Result<Reply, Message> {
    match step {
        _ if quiz.call(scene.tiling()).is_none() => Ok(Reply::None),
        Move::Choose(elbow) => {
            quiz.answer(scene.tiling(), Placement { elbow, shape }, scene.preset)?;
            Ok(Reply::Right)
        }
        Move::Show => {
            quiz.give_up();
            Ok(Reply::Shown)
        }
        _ => Ok(Reply::None),
    }
}

fn play_puzzle(scene: &Scene, history: &mut History, shape: Quadrant, step: Move) -> Result<Reply, Message> {
    let (board, position) = (scene.board, history.position(scene.board));
    match step {
        Move::Choose(cell) | Move::Remove(cell) if matches!(position.cover(cell), Cover::Tile(_)) => {
            history.push(Edit::Remove(cell));
            return Ok(Reply::Removed);
        }
        Move::Choose(elbow) => {
            let wanted = Placement { elbow, shape };
            position.check(wanted, scene.preset)?;
            history.push(Edit::Place(wanted));
        }
        Move::Hint | Move::Finish if position.tiles_left() > 0 => {
            let Some(rest) = position.rest() else {
                return Ok(Reply::DeadEnd { moves: history.moves_past_dead_end(board) });
            };
            if matches!(step, Move::Hint) {
                history.helped += 1;
                let Placement { elbow, shape } = rest[0];
                return Ok(Reply::Hint { elbow: Place::new(elbow, scene.preset, board.side()), shape });
            }
            history.helped += rest.len();
            history.push(Edit::Finish(rest));
        }
        Move::Clear if !position.tiles().is_empty() => history.push(Edit::Clear),
        Move::Undo => history.done = history.done.saturating_sub(1),
        Move::Redo => history.done = history.edits.len().min(history.done + 1),
        Move::TakeBack => history.done -= history.moves_past_dead_end(board),
        Move::Load(tiles) => history.load(board, &Puzzle::read(board, &tiles)?),
        _ => {}
    }
    Ok(Reply::None)
}
