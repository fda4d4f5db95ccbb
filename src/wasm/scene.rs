//! Reads the page's description of what is on screen.

use std::rc::Rc;

use wasm_bindgen::prelude::*;

use crate::course::{Preset, input};
use crate::message::Message;
use crate::picture::palette::{Colouring, Palette};
use crate::picture::{Progress, Surface};
use crate::teach::lesson::{Lesson, Walk};
use crate::teach::predict::Question;
use crate::teach::puzzle::Puzzle;
use crate::tiling::{Board, Cell, Tiling};

#[wasm_bindgen(typescript_custom_section)]
const SCENE: &str = "
/** A board, and at most one of `step`, `answered`, `tiles` and `report` to say what lies on it. */
export interface Scene {
  k: number; row: number; col: number; order: string; preset: string; colors: string; dark: boolean; walk: string;
  step?: number; answered?: number; tiles?: string; report?: number; boardIndex?: number;
}";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Scene")]
    pub type Scene;
    #[wasm_bindgen(method, getter)]
    fn k(this: &Scene) -> u32;
    #[wasm_bindgen(method, getter)]
    fn row(this: &Scene) -> u32;
    #[wasm_bindgen(method, getter)]
    fn col(this: &Scene) -> u32;
    #[wasm_bindgen(method, getter)]
    fn order(this: &Scene) -> String;
    #[wasm_bindgen(method, getter = preset)]
    fn preset_name(this: &Scene) -> String;
    #[wasm_bindgen(method, getter = colors)]
    fn colors_name(this: &Scene) -> String;
    #[wasm_bindgen(method, getter)]
    fn dark(this: &Scene) -> bool;
    #[wasm_bindgen(method, getter)]
    fn walk(this: &Scene) -> String;
    #[wasm_bindgen(method, getter)]
    pub fn step(this: &Scene) -> Option<u32>;
    #[wasm_bindgen(method, getter)]
    fn answered(this: &Scene) -> Option<u32>;
    #[wasm_bindgen(method, getter)]
    fn tiles(this: &Scene) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    pub fn report(this: &Scene) -> Option<u32>;
    #[wasm_bindgen(method, getter = boardIndex)]
    pub fn board_index(this: &Scene) -> u32;
}

impl Scene {
    pub(super) fn board(&self) -> Result<Board, Message> {
        Board::new(self.k(), Cell::new(self.row(), self.col())).map_err(|_| Message::new("internal"))
    }

    pub(super) fn tiling(&self) -> Result<Tiling, Message> {
        Ok(Tiling::new(self.board()?, input::order(&self.order())?))
    }

    pub(super) fn preset(&self) -> Result<&'static Preset, Message> {
        input::preset(&self.preset_name())
    }

    pub(super) fn colors(&self) -> Result<Colouring, Message> {
        input::named("colors", &self.colors_name(), Colouring::NAMED)
    }

    pub(super) fn palette(&self, surface: &dyn Surface) -> Result<Palette, Message> {
        Ok(Palette::new(self.colors()?, self.dark(), surface))
    }

    pub(super) fn lesson(&self) -> Result<Lesson, Message> {
        Ok(Lesson { tiling: self.tiling()?, walk: input::named("walk", &self.walk(), Walk::NAMED)? })
    }

    pub(super) fn question(&self) -> Result<Question, Message> {
        Ok(Question { tiling: self.tiling()?, answered: self.answered().unwrap_or(0) })
    }

    pub(super) fn puzzle(&self) -> Result<Puzzle, Message> {
        Puzzle::read(self.board()?, &self.tiles().unwrap_or_default())
    }

    pub(super) fn surface(&self) -> Result<Rc<dyn Surface>, Message> {
        if let Some(report) = self.report() {
            return Ok(
                super::checking::board(report, self.board_index()).ok_or_else(|| Message::new("internal"))?
            );
        }
        if self.tiles().is_some() {
            return Ok(Rc::new(self.puzzle()?));
        }
        Ok(Rc::new(match (self.step(), self.answered()) {
            (Some(step), _) => self.lesson()?.step(step).progress,
            (_, Some(_)) => self.question()?.progress(),
            _ => Progress::complete(self.tiling()?),
        }))
    }
}
