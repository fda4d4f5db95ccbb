//! Recognises the heading that a program prints above each case.

use super::lines::runs;
use super::row::Row;
use crate::check::label::{self, Label, Names};

/// How such a heading starts, in lower case.
const OPENINGS: [&str; 10] =
    ["case", "test", "testcase", "scenario", "example", "sample", "样例", "用例", "案例", "测试"];
/// What follows the number in a heading such as `第2组`. A step (`第2步`) is no case.
const CHINESE_COUNTERS: [&str; 3] = ["组", "个测试", "个样例"];

/// Two headings are of the same case if they have the same number.
#[derive(Clone, Copy, Debug)]
pub(super) struct Heading {
    pub number: Option<Label>,
}

/// Samples: `Case 2:`, `Test case #2`, `测试用例2`, `第2组`.
pub(super) fn heading_of(row: &Row, names: &Names) -> Option<Heading> {
    /// The number comes within this many tokens of the opening.
    const NUMBER_WITHIN: usize = 4;
    let start = row.labels.iter().position(|&label| !label::is_mark(label) && label != label::COLON)?;
    let labels = &row.labels[start..];
    if label::is_number(labels[0]) || !names.with_text(labels[0], opens_heading) {
        return None;
    }
    let mut text = names.spell(labels[0]);
    for &label in labels[1..].iter().take(NUMBER_WITHIN - 1).filter(|&&label| !label::is_empty(label)) {
        text.push(' ');
        text += &names.spell(label);
    }
    if text.starts_with('第') && !CHINESE_COUNTERS.iter().any(|counter| text.contains(counter)) {
        return None;
    }
    let number = runs(&text, |c| c.is_ascii_digit()).find_map(label::number);
    // Without a number, more words make a title such as `Test results`.
    (number.is_some() || !text.trim_end_matches([':', ' ']).contains(' ')).then_some(Heading { number })
}

fn opens_heading(token: &str) -> bool {
    let word = token.trim_start_matches(['#', '*', '-']);
    let opens_with = |opening: &&str| {
        word.split_at_checked(opening.len()).is_some_and(|(start, rest)| {
            start.eq_ignore_ascii_case(opening) && !rest.starts_with(|c: char| c.is_ascii_alphabetic())
        })
    };
    word.starts_with('第') || OPENINGS.iter().any(opens_with)
}
