//! A report as plain text, which the command prints and the page copies.

use super::{Caution, CheckedBoard, LessonStep, Report, Slip, Verdict};
use crate::message::{Message, Wording};
use crate::tiling::Order;

/// After a diagnosis, the findings are only its symptoms, and this many show what they are like.
const FINDINGS_AFTER_DIAGNOSIS: usize = 3;

impl Report {
    /// The verdict on the file called `name`, and then all that is known of it, indented.
    pub(crate) fn lines(&self, name: &str, wording: Wording) -> Vec<String> {
        let shared = self.shared_cautions();
        let mut details = Vec::new();
        for board in &self.boards {
            let own = self.board_lines(board, &shared, wording);
            if self.boards.len() == 1 {
                details.extend(own);
                continue;
            }
            let heading = Message::new("board-heading").with("number", board.number).with("line", board.line);
            details.push(wording.join(&[wording.say(&heading), board.summary.clone()]));
            details.extend(indented(own));
        }
        if self.more_boards > 0 {
            details.push(wording.say(&Message::new("more-boards").with("count", self.more_boards)));
        }
        // Cautions come first, unless there is a fault to explain.
        let place = if self.verdict == Verdict::Valid { 0 } else { details.len() };
        details.splice(place..place, shared.iter().map(|caution| caution_line(caution, wording)));
        details.extend(self.notes.iter().map(|note| wording.join(&[wording.text("note"), note.clone()])));
        std::iter::once(self.verdict_line(name, &self.headline, wording)).chain(indented(details)).collect()
    }

    /// The verdict as one line among many files', with the cause and the first finding, or the cautions.
    #[cfg(feature = "cli")]
    pub(crate) fn one_line(&self, name: &str, wording: Wording) -> String {
        let mut sentences = vec![self.headline.clone()];
        if let Some(board) = self.boards.iter().find(|board| board.verdict == Verdict::Invalid) {
            let cause = board.likely_cause.map(|cause| Message::new("cause-in-short").with("cause", cause));
            sentences.extend(cause.map(|cause| wording.say(&cause)));
            sentences.extend(board.findings.first().map(|finding| finding.message.clone()));
        } else {
            for caution in self.boards.iter().flat_map(|board| &board.cautions) {
                let line = caution_line(caution, wording);
                if !sentences.contains(&line) {
                    sentences.push(line);
                }
            }
        }
        if !self.notes.is_empty() {
            sentences.push(wording.say(&Message::new("has-notes").with("count", self.notes.len())));
        }
        self.verdict_line(name, &wording.join(&sentences), wording)
    }

    fn verdict_line(&self, name: &str, sentences: &str, wording: Wording) -> String {
        let verdict = wording.text(match self.verdict {
            Verdict::Valid => "verdict-valid",
            Verdict::Invalid => "verdict-invalid",
            Verdict::Unreadable => "verdict-unreadable",
        });
        format!("{name}: {verdict}{sentences}")
    }

    /// The cautions that every right board has, which need saying only once.
    fn shared_cautions(&self) -> Vec<&Caution> {
        let mut right_boards = self.boards.iter().filter(|board| board.verdict == Verdict::Valid);
        let Some(first) = right_boards.next() else { return Vec::new() };
        let is_shared =
            |caution: &&Caution| right_boards.clone().all(|board| board.cautions.contains(caution));
        first.cautions.iter().filter(is_shared).collect()
    }

    fn board_lines(&self, board: &CheckedBoard, shared: &[&Caution], wording: Wording) -> Vec<String> {
        let mut lines = Vec::from_iter(board.advice.clone());
        lines.extend(board.departure.iter().map(|departure| departure.message.clone()));
        lines.extend(board.slips.iter().flat_map(|slip| slip_lines(slip, wording)));

        let most = if lines.is_empty() { usize::MAX } else { FINDINGS_AFTER_DIAGNOSIS };
        let findings: Vec<_> =
            board.findings.iter().filter(|finding| !self.headline.contains(&finding.message)).collect();
        lines.extend(findings.iter().take(most).map(|finding| finding.message.clone()));
        let more = findings.len().saturating_sub(most) + board.more_findings as usize;
        if more > 0 {
            lines.push(wording.say(&Message::new("more-findings").with("count", more)));
        }

        let own_cautions = board.cautions.iter().filter(|caution| !shared.contains(caution));
        lines.extend(own_cautions.map(|caution| caution_line(caution, wording)));
        let lesson = board.lesson.as_ref().map(|step| Message::new("see-lesson").with("link", link(step)));
        lines.extend(lesson.map(|lesson| wording.say(&lesson)));
        lines
    }
}

/// The two lines of code start in one column, so that the difference is easy to see.
fn slip_lines(slip: &Slip, wording: Wording) -> [String; 3] {
    let written = if slip.written.is_empty() { wording.text("line-missing") } else { slip.written.clone() };
    [
        slip.message.clone(),
        format!("  {}", wording.say(&Message::new("line-written").with("code", written))),
        format!("  {}", wording.say(&Message::new("line-expected").with("code", &slip.expected))),
    ]
}

fn caution_line(caution: &Caution, wording: Wording) -> String {
    wording.join(&[wording.text("caution"), caution.message.clone()])
}

fn indented(lines: Vec<String>) -> impl Iterator<Item = String> {
    lines.into_iter().map(|line| format!("  {line}"))
}

fn link(LessonStep { k, row, col, order, step }: &LessonStep) -> String {
    let order =
        if *order == Order::default().to_string() { String::new() } else { format!("&order={order}") };
    format!("tromino.html#k={k}&row={row}&col={col}{order}&mode=learn&step={step}")
}
