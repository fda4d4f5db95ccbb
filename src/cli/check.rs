//! `tromino check`: judges each file, and prints a line for it.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use serde_json::json;

use super::printable::{self, printable};
use super::{BAD_INPUT, Failure, Wording, files, option, tell, tell_line, unless_pipe_closed, wildcards};
use crate::check::{Checker, Report, Verdict};
use crate::course::{Preset, input};
use crate::message::Message;

/// The exit status when a board is wrong.
const WRONG: u8 = 1;
/// The largest file that is read. A board of k = 12 takes about half of it.
const MAX_FILE_MIB: u32 = 256;

pub(super) fn command(wording: Wording) -> Command {
    let files = Arg::new("files").value_name("FILE").num_args(0..).value_parser(value_parser!(PathBuf));
    Command::new("check")
        .about(wording.text("help.check"))
        .after_help(wording.text("help.check-examples"))
        .arg(files.help(wording.text("help.files")))
        .arg(option("preset", "NAME", wording).help(wording.text("help.check-preset")))
        .arg(option("input", "\"2 0 1\"", wording).allow_hyphen_values(true))
        .arg(Arg::new("json").long("json").action(ArgAction::SetTrue).help(wording.text("help.json")))
}

pub(super) fn run(matches: &ArgMatches, wording: Wording) -> Result<ExitCode, Failure> {
    let flag = |name: &str| matches.get_one::<String>(name).map(String::as_str);
    let preset = flag("preset").map_or(Ok(Preset::standard()), input::preset_for_checking)?;
    let checker = Checker::with_wording(preset, flag("input"), wording)?;
    let paths: Vec<PathBuf> = match matches.get_many::<PathBuf>("files") {
        // Elsewhere the shell has done this.
        Some(paths) if cfg!(windows) => paths.flat_map(|path| wildcards::expand(path)).collect(),
        Some(paths) => paths.cloned().collect(),
        None => vec!["-".into()],
    };
    let mut status = 0;
    for path in &paths {
        let report = check_file(&checker, path, wording);
        status = status.max(match report.verdict {
            Verdict::Valid => 0,
            Verdict::Invalid => WRONG,
            Verdict::Unreadable => BAD_INPUT,
        });
        let name = printable::name(path.as_os_str());
        let lines = if matches.get_flag("json") {
            vec![json_line(&name, &report)]
        } else if paths.len() > 1 {
            vec![report.one_line(&name, wording)]
        } else if report.verdict == Verdict::Unreadable {
            tell_line(&report.one_line(&name, wording));
            continue;
        } else {
            report.lines(&name, wording)
        };
        // The exit status speaks for every file, so the rest are checked even if nobody is reading.
        let text: String = lines.iter().map(|line| printable(line) + "\n").collect();
        unless_pipe_closed(io::stdout().write_all(text.as_bytes()))?;
    }
    Ok(ExitCode::from(status))
}

fn check_file(checker: &Checker, path: &Path, wording: Wording) -> Report {
    if path.as_os_str() == "-" && io::stdin().is_terminal() {
        tell(wording, &Message::new("paste-output"));
    }
    match files::read(path, MAX_FILE_MIB) {
        Ok(bytes) => checker.check(&files::decode(&bytes)),
        Err(error) => checker.unreadable(&error),
    }
}

fn json_line(name: &str, report: &Report) -> String {
    let mut value = json!(report);
    value["file"] = json!(name);
    value.to_string()
}
