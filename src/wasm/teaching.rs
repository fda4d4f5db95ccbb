//! The lesson and the exercises.

use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::scene::Scene;
use super::to_js;
use crate::picture::region::Region;
use crate::teach::lesson::Phase;
use crate::teach::placement::Placement;
use crate::tiling::{Call, Cell, Quadrant};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct CallFacts {
    origin: Cell,
    special: Cell,
    size: u32,
    depth: u32,
    /// The tile that it lays, and the quadrant that this leaves out.
    number: u32,
    cells: Vec<Cell>,
    shape: u32,
    special_quadrant: Cell,
}

impl From<Call> for CallFacts {
    fn from(call: Call) -> Self {
        let (Call { origin, special, depth, number, .. }, tile) = (call, call.tile());
        let (cells, shape, special_quadrant) =
            (tile.cells().into(), tile.shape as u32, call.child(tile.shape).origin);
        Self { origin, special, size: call.side(), depth, number, cells, shape, special_quadrant }
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct StepFacts {
    phase: Phase,
    /// The calls in progress, outermost first.
    stack: Vec<CallFacts>,
    /// Which quadrant of its caller the innermost is.
    quadrant: Option<&'static str>,
    laid: u32,
    laid_in_call: u32,
    last_step: u32,
    finish_step: u32,
    out_step: u32,
}

/// Everything about the scene's step of the lesson.
#[wasm_bindgen(js_name = lessonStep)]
pub fn lesson_step(scene: &Scene) -> Result<JsValue, JsValue> {
    let (lesson, number) = (scene.lesson()?, scene.step().unwrap_or(0));
    let step = lesson.step(number);
    Ok(to_js(&StepFacts {
        phase: step.phase,
        stack: step.callers.iter().chain([&step.call]).map(|&call| call.into()).collect(),
        quadrant: step.quadrant().map(Quadrant::name),
        laid: step.progress.laid_in(lesson.tiling.root()),
        laid_in_call: step.progress.laid_in(step.call),
        last_step: lesson.last_step(),
        finish_step: lesson.finish_quadrant(number),
        out_step: lesson.step_out(number),
    }))
}

#[wasm_bindgen(js_name = stepCovering)]
pub fn step_covering(scene: &Scene, row: u32, col: u32) -> Result<u32, JsValue> {
    Ok(scene.lesson()?.step_covering(Cell::new(row, col)))
}

/// The calls on sub-boards of this side that touch a rectangle of cells.
#[wasm_bindgen(js_name = callsIn)]
pub fn calls_in(
    scene: &Scene,
    side: u32,
    top: u32,
    left: u32,
    bottom: u32,
    right: u32,
) -> Result<JsValue, JsValue> {
    let (region, mut calls) = (Region { rows: top..bottom, cols: left..right }, Vec::<CallFacts>::new());
    region.each_call(scene.tiling()?, side.max(2).ilog2(), &mut |call, _| calls.push(call.into()));
    Ok(to_js(&calls))
}

#[wasm_bindgen]
pub fn levels(scene: &Scene) -> Result<JsValue, JsValue> {
    Ok(to_js(&crate::teach::lesson::levels(scene.board()?)))
}

#[derive(Serialize)]
struct QuestionFacts {
    total: u32,
    call: Option<CallFacts>,
}

#[wasm_bindgen]
pub fn question(scene: &Scene) -> Result<JsValue, JsValue> {
    let question = scene.question()?;
    Ok(to_js(&QuestionFacts { total: question.total(), call: question.call().map(Into::into) }))
}

fn to_move(row: u32, col: u32, shape: usize) -> Placement {
    Placement { elbow: Cell::new(row, col), shape: Quadrant::ALL[shape % 4] }
}

/// Throws the reason, unless this is the tile that the algorithm lays next.
#[wasm_bindgen(js_name = judgeAnswer)]
pub fn judge_answer(scene: &Scene, row: u32, col: u32, shape: usize) -> Result<(), JsValue> {
    Ok(scene.question()?.judge(to_move(row, col, shape), scene.preset()?)?)
}

/// The scene's `tiles` with one more. Throws the reason if it cannot go there.
#[wasm_bindgen(js_name = placeTile)]
pub fn place_tile(scene: &Scene, row: u32, col: u32, shape: usize) -> Result<String, JsValue> {
    let mut puzzle = scene.puzzle()?;
    puzzle.place(to_move(row, col, shape), scene.preset()?)?;
    Ok(puzzle.code())
}

#[wasm_bindgen(js_name = removeTile)]
pub fn remove_tile(scene: &Scene, row: u32, col: u32) -> Result<String, JsValue> {
    let mut puzzle = scene.puzzle()?;
    puzzle.remove(Cell::new(row, col));
    Ok(puzzle.code())
}

/// The scene's `tiles`, or the first `count` of them, tidily spelt. Throws if they are no legal position.
#[wasm_bindgen(js_name = readTiles)]
pub fn read_tiles(scene: &Scene, count: Option<usize>) -> Result<String, JsValue> {
    Ok(scene.puzzle()?.code_of_first(count.unwrap_or(usize::MAX)))
}

#[wasm_bindgen(js_name = tilesLeft)]
pub fn tiles_left(scene: &Scene) -> Result<u32, JsValue> {
    Ok(scene.board()?.tile_count() - scene.puzzle()?.tiles().len() as u32)
}

#[derive(Serialize)]
struct Outlook {
    /// The scene's `tiles` with the rest of the board covered, if that can be done.
    finished: Option<String>,
    hint: Option<Hint>,
}

#[derive(Serialize)]
struct Hint {
    /// The elbow in the course's coordinates.
    place: String,
    elbow: Cell,
    shape: u32,
}

/// Where a tiling by hand stands.
#[wasm_bindgen]
pub fn outlook(scene: &Scene) -> Result<JsValue, JsValue> {
    let (puzzle, preset, side) = (scene.puzzle()?, scene.preset()?, scene.board()?.side());
    let finished = puzzle.finished();
    let next = finished.as_ref().and_then(|finished| finished.tiles().get(puzzle.tiles().len()));
    Ok(to_js(&Outlook {
        hint: next.map(|tile| Hint {
            place: preset.spell(tile.elbow(), side),
            elbow: tile.elbow(),
            shape: tile.shape as u32,
        }),
        finished: finished.map(|finished| finished.code()),
    }))
}
