//! A check's report as the command prints it: a line, the details under it, or JSON.

use serde_json::{Value, json};

use crate::check::{LessonStep, Report, Verdict};
use crate::message::{Message, Wording};
use crate::tiling::Order;

/// The file's verdict. When it `stands_alone`, it carries the first finding and the cause as well.
pub(super) fn headline(name: &str, report: &Report, stands_alone: bool, wording: Wording) -> String {
    let say = |message: Message| wording.say(&message);
    let wrong = report.boards.iter().find(|board| board.verdict == Verdict::Invalid);
    let count = report.boards.len() as u32 + report.more_boards;
    let mut sentences = vec![match (&report.error, &report.boards[..], wrong) {
        (Some(error), ..) => error.message.clone(),
        (_, [only], _) => only.summary.clone(),
        (_, _, Some(board)) => say(Message::new("some-wrong")
            .with("wrong", report.wrong_boards)
            .with("number", board.number)
            .with("count", count)),
        _ => say(Message::new("all-right").with("count", count)),
    }];
    if stands_alone {
        sentences.extend(wrong.map(|board| board.findings[0].message.clone()));
        if let Some(cause) = wrong.and_then(|board| board.likely_cause) {
            sentences.push(say(Message::new("cause-in-short").with("cause", cause)));
        }
        if !report.notes.is_empty() {
            sentences.push(say(Message::new("has-notes").with("count", report.notes.len())));
        }
    }
    let verdict = match report.verdict {
        Verdict::Valid => "verdict-valid",
        Verdict::Invalid => "verdict-invalid",
        Verdict::Unreadable => "verdict-unreadable",
    };
    format!("{name}: {}{}", wording.text(verdict), wording.join(&sentences))
}

/// All that is known of one file, indented under its headline.
pub(super) fn details(report: &Report, wording: Wording) -> Vec<String> {
    let say = |message: Message| wording.say(&message);
    let has_headings = report.boards.len() > 1;
    let mut lines = Vec::new();
    for board in &report.boards {
        if has_headings {
            let heading = Message::new("board-heading").with("number", board.number).with("line", board.line);
            lines.push(wording.join(&[say(heading), board.summary.clone()]));
        }
        let mut own: Vec<String> = board.findings.iter().map(|finding| finding.message.clone()).collect();
        if board.more_findings > 0 {
            own.push(say(Message::new("more-findings").with("count", board.more_findings)));
        }
        own.extend(board.advice.clone());
        own.extend(board.lesson.iter().map(|step| say(Message::new("see-lesson").with("link", link(step)))));
        lines.extend(own.into_iter().map(|line| if has_headings { format!("  {line}") } else { line }));
    }
    if report.more_boards > 0 {
        lines.push(say(Message::new("more-boards").with("count", report.more_boards)));
    }
    lines.extend(report.notes.iter().map(|note| wording.join(&[wording.text("note"), note.clone()])));
    lines.iter().map(|line| format!("  {line}")).collect()
}

fn link(LessonStep { k, row, col, order, step }: &LessonStep) -> String {
    let order =
        if *order == Order::default().to_string() { String::new() } else { format!("&order={order}") };
    format!("tromino.html#k={k}&row={row}&col={col}{order}&mode=learn&step={step}")
}

pub(super) fn to_json(name: &str, report: &Report) -> Value {
    let mut value = json!(report);
    value["file"] = json!(name);
    value
}
