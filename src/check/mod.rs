//! Checks a program's output: text, to boards, to findings, to the likely cause.

mod diagnose;
mod findings;
mod grid;
mod inspect;
mod judge;
mod label;
mod numbering;
mod pieces;
mod read;
mod report;
#[cfg(feature = "wasm")]
mod surface;
#[cfg(all(test, feature = "wasm"))]
mod tests;

use crate::course::{Preset, input};
use crate::message::{Language, Message, Wording};
use crate::tiling::Board;
#[cfg(feature = "wasm")]
pub(crate) use diagnose::example;
pub use diagnose::{Departure, LessonStep, Slip};
use findings::Notes;
use inspect::Inspection;
pub use report::{CheckError, CheckedBoard, Finding, Report, Verdict};

/// The `version` in exported JSON. Raising it needs a migration in the reader.
pub(crate) const JSON_VERSION: u32 = 1;

/// A report lists this many boards, and then up to [`MAX_LATER_WRONG`] wrong ones.
const MAX_BOARDS: u32 = 100;
const MAX_LATER_WRONG: u32 = 20;

/// Judges what a program printed: whether each board in it is a right tiling, and if not, where and why.
///
/// ```
/// use tromino::{Checker, Language, Verdict};
///
/// let checker = Checker::new("default", Some("1 0 0"), Language::English)?;
/// assert_eq!(checker.check("0 1\n1 1\n").verdict, Verdict::Valid);
///
/// let report = checker.check("1 1\n1 0\n");
/// assert_eq!(report.verdict, Verdict::Invalid);
/// assert_eq!(report.boards[0].findings[0].code, "wrong-special");
/// # Ok::<(), tromino::CheckError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Checker {
    preset: &'static Preset,
    /// What the program was given, a case for each board. With none, any boards may come.
    cases: Vec<Board>,
    wording: Wording,
}

/// The preset `default`, no input, and English.
impl Default for Checker {
    fn default() -> Self {
        Self { preset: Preset::standard(), cases: Vec::new(), wording: Wording::new(Language::English) }
    }
}

impl Checker {
    /// `preset` names a course's conventions, as `--preset` does. `input` is what the program was given, such
    /// as `"2 0 1"`; with it, the size and the special square's place are checked too.
    ///
    /// # Errors
    ///
    /// If the preset is not known, or the input is not what that preset reads.
    pub fn new(preset: &str, input: Option<&str>, language: Language) -> Result<Self, CheckError> {
        let wording = Wording::new(language);
        input::preset(preset)
            .and_then(|preset| Self::with_wording(preset, input, wording))
            .map_err(|message| CheckError::new(&message, wording))
    }

    pub(crate) fn with_wording(
        preset: &'static Preset,
        input: Option<&str>,
        wording: Wording,
    ) -> Result<Self, Message> {
        let cases = input.map_or(Ok(Vec::new()), |input| input::boards(input, preset, Board::MAX_K))?;
        Ok(Self { preset, cases, wording })
    }

    /// Checks every board in `text`. Text with no board in it gets the verdict [`Verdict::Unreadable`].
    pub fn check(&self, text: &str) -> Report {
        let Self { preset, cases, wording } = self;
        let (mut notes, mut boards) = (Notes::default(), Vec::new());
        let (mut count, mut wrong_boards) = (0, 0);
        let ks: Vec<u32> = cases.iter().map(|case| case.k()).collect();
        let read = read::read(text, preset, &ks, &mut notes, &mut |grid, is_last, notes| {
            let mut inspection = Inspection::new(grid, preset, cases.get(count as usize).copied(), notes);
            count += 1;
            let is_extra = !cases.is_empty() && count as usize > cases.len();
            if is_extra || is_last && (count as usize) < cases.len() {
                let message = Message::new(if is_extra { "extra-board" } else { "missing-boards" });
                inspection.findings.add_one(None, message.with("count", count).with("cases", cases.len()));
            }
            let is_wrong = !inspection.findings.is_empty();
            wrong_boards += u32::from(is_wrong);
            if count <= MAX_BOARDS || is_wrong && (boards.len() as u32) < MAX_BOARDS + MAX_LATER_WRONG {
                boards.push(inspection.explain(count, *wording));
            }
        });
        if let Err(error) = read {
            return self.unreadable(&error);
        }
        Report {
            verdict: if wrong_boards == 0 { Verdict::Valid } else { Verdict::Invalid },
            error: None,
            notes: notes.finish().iter().map(|note| wording.say(note)).collect(),
            more_boards: count - boards.len() as u32,
            boards,
            wrong_boards,
        }
    }

    /// The report on a text that could not be read, for this reason.
    pub(crate) fn unreadable(&self, reason: &Message) -> Report {
        Report::unreadable(CheckError::new(reason, self.wording))
    }
}
