//! A check's report as the command prints it: a line, the details under it, or JSON.

use serde_json::{Value, json};

use super::Wording;
use crate::Order;
use crate::check::{Checked, Report, Verdict};
use crate::message::Message;

/// The file's verdict. When it `stands_alone`, it carries the first finding and the cause as well.
pub(super) fn headline(name: &str, report: &Report, stands_alone: bool, wording: &Wording) -> String {
    let wrong = report.boards.iter().find(|board| board.verdict == Verdict::Invalid);
    let count = report.boards.len() as u32 + report.more_boards;
    let mut message = match (&report.error, &report.boards[..]) {
        (Some(error), _) => error.clone(),
        (_, [only]) => only.summary.clone(),
        _ => match wrong {
            Some(board) => {
                Message::new("some-wrong").with("wrong", report.wrong_boards).with("number", board.number)
            }
            None => Message::new("all-right"),
        }
        .with("count", count),
    };
    if stands_alone {
        if let Some(board) = wrong {
            message = message.then(board.findings[0].message.clone());
        }
        if let Some(cause) = wrong.and_then(|board| board.likely_cause) {
            message = message.then(Message::new("cause-in-short").with("cause", cause));
        }
        if !report.notes.is_empty() {
            message = message.then(Message::new("has-notes").with("count", report.notes.len()));
        }
    }
    let verdict = match report.verdict {
        Verdict::Valid => "verdict-valid",
        Verdict::Invalid => "verdict-invalid",
        Verdict::Unreadable => "verdict-unreadable",
    };
    format!("{name}: {}{}", wording.text(verdict), wording.say(&message))
}

/// All that is known of one file, indented under its headline.
pub(super) fn details(report: &Report, wording: &Wording) -> Vec<String> {
    let mut lines = Vec::new();
    let mut say = |depth: usize, message: &Message| lines.push("  ".repeat(depth) + &wording.say(message));
    let depth = if report.boards.len() > 1 { 2 } else { 1 };
    for board in &report.boards {
        if depth > 1 {
            say(
                1,
                &Message::new("board-heading")
                    .with("number", board.number)
                    .with("line", board.line)
                    .then(board.summary.clone()),
            );
        }
        board.findings.iter().for_each(|finding| say(depth, &finding.message));
        if board.more_findings > 0 {
            say(depth, &Message::new("more-findings").with("count", board.more_findings));
        }
        board.advice.iter().for_each(|advice| say(depth, advice));
        if let Some(link) = lesson_link(board) {
            say(depth, &Message::new("see-lesson").with("link", link));
        }
    }
    if report.more_boards > 0 {
        say(1, &Message::new("more-boards").with("count", report.more_boards));
    }
    report.notes.iter().for_each(|note| say(1, &Message::new("note").then(note.clone())));
    lines
}

fn lesson_link(board: &Checked) -> Option<String> {
    let lesson = board.lesson.as_ref()?;
    let order = if lesson.order == Order::default().to_string() {
        String::new()
    } else {
        format!("&order={}", lesson.order)
    };
    Some(format!(
        "tromino.html#k={}&row={}&col={}{order}&mode=learn&step={}",
        lesson.k, lesson.row, lesson.col, lesson.step
    ))
}

/// The report as it serialises, with each message worded.
pub(super) fn to_json(name: &str, report: &Report, wording: &Wording) -> Value {
    let say = |message: &Message| wording.say(message);
    let mut value = json!(report);
    value["file"] = json!(name);
    value["error"] =
        json!(report.error.as_ref().map(|error| json!({"code": error.code, "message": say(error)})));
    value["notes"] = report.notes.iter().map(say).collect();
    for (index, board) in report.boards.iter().enumerate() {
        let value = &mut value["boards"][index];
        value["summary"] = json!(say(&board.summary));
        value["advice"] = json!(board.advice.as_ref().map(say));
        for (index, finding) in board.findings.iter().enumerate() {
            value["findings"][index]["message"] = json!(say(&finding.message));
        }
    }
    value
}
