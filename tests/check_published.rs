//! Output of other people's programs, which is not ours to ship. Each folder has an `expected.tsv` with a row for
//! each file. `TROMINO_PUBLISHED` and `TROMINO_FIELD` name the folders, if they are not in `../shared`.

mod common;

use std::path::{Path, PathBuf};
use std::{env, fs};

use serde_json::Value;

/// Runs `test` on each row's file and its other columns, and fails with every row that it objects to.
fn for_each_row(name: &str, test: impl Fn(&Path, &[&str]) -> Result<(), String>) {
    let beside_the_crate = || PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../shared").join(name);
    let folder =
        env::var_os(format!("TROMINO_{}", name.to_uppercase())).map_or_else(beside_the_crate, PathBuf::from);
    let expected = fs::read_to_string(folder.join("expected.tsv")).unwrap();
    assert!(expected.lines().count() > 1);
    let failure = |row: &str| {
        let columns: Vec<&str> = row.split('\t').collect();
        let path = folder.join(columns[0]);
        assert!(path.is_file(), "{row}");
        test(&path, &columns[1..]).err().map(|reason| format!("{}: {reason}", columns[0]))
    };
    let failures: Vec<String> = expected.lines().skip(1).filter_map(failure).collect();
    assert!(failures.is_empty(), "\n{}", failures.join("\n"));
}

/// The report on a file, if it has one of the `verdicts`, which are joined by "or".
fn report(path: &Path, flags: &str, verdicts: &str) -> Result<Value, String> {
    let mut arguments = vec!["check", "--json", path.to_str().unwrap()];
    // Every second part is what stands between quotes.
    for (index, part) in flags.split('"').enumerate() {
        arguments.extend(if index % 2 == 1 { vec![part] } else { part.split_whitespace().collect() });
    }
    let run = common::tromino(&arguments, "");
    let report = run.reports().pop().ok_or_else(|| run.stderr.trim().to_owned())?;
    if verdicts.split(" or ").any(|verdict| report["verdict"] == verdict) {
        Ok(report)
    } else {
        Err(format!("not {verdicts}: {report}"))
    }
}

/// The columns are the verdict, the side, and the special square's row and column.
#[test]
#[ignore = "needs the folder of published outputs"]
fn every_published_output_gets_its_expected_verdict() {
    for_each_row("published", |path, columns| {
        let report = report(path, "", columns[0])?;
        let Some(board) = report["boards"].as_array().unwrap().last() else { return Ok(()) };
        let found =
            [&board["side"], &board["special"]["row"], &board["special"]["col"]].map(ToString::to_string);
        if found == columns[1..4] { Ok(()) } else { Err(format!("{found:?} is not {:?}", &columns[1..4])) }
    });
}

/// The columns are the flags, the verdict, and one more fact about some board.
#[test]
#[ignore = "needs the folder of outputs from the field"]
fn every_output_from_the_field_gets_its_expected_result() {
    for_each_row("field", |path, columns| {
        let report = report(path, columns[0], columns[1])?;
        let Some((kind, value)) = columns[2].split_once(' ') else { return Ok(()) };
        let has_code = |list: &Value| list.as_array().into_iter().flatten().any(|item| item["code"] == value);
        let mut boards = report["boards"].as_array().unwrap().iter();
        let holds = match kind {
            "cause" => boards.any(|board| board["likelyCause"] == value),
            "not-cause" => boards.all(|board| board["likelyCause"] != value),
            "finding" => boards.any(|board| has_code(&board["findings"])),
            "caution" => boards.any(|board| has_code(&board["cautions"])),
            "slip" => boards.any(|board| board["slips"][0]["quadrant"] == value),
            _ => panic!("{kind} is no kind of fact"),
        };
        if holds { Ok(()) } else { Err(format!("{} does not hold", columns[2])) }
    });
}
