//! `tromino check`: judges each file, and prints a line for it.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};

use super::report::{details, headline, to_json};
use super::{BAD_INPUT, Failure, Wording, chosen_preset, files, option, tell};
use crate::check::{Checker, Verdict};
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
        .arg(option("preset", "NAME", wording))
        .arg(option("input", "\"2 0 1\"", wording).allow_hyphen_values(true))
        .arg(Arg::new("json").long("json").action(ArgAction::SetTrue).help(wording.text("help.json")))
}

pub(super) fn run(matches: &ArgMatches, wording: Wording) -> Result<ExitCode, Failure> {
    let input = matches.get_one::<String>("input").map(String::as_str);
    let checker = Checker::with_wording(chosen_preset(matches)?, input, wording)?;
    let paths: Vec<&Path> = match matches.get_many::<PathBuf>("files") {
        Some(paths) => paths.map(PathBuf::as_path).collect(),
        None => vec![Path::new("-")],
    };
    let (mut out, mut status) = (BufWriter::new(io::stdout()), 0);
    for path in &paths {
        if path.as_os_str() == "-" && io::stdin().is_terminal() {
            tell(wording, &Message::new("paste-output"));
        }
        let report = match files::read(path, MAX_FILE_MIB) {
            Ok(bytes) => checker.check(&files::decode(&bytes)),
            Err(error) => checker.unreadable(&error),
        };
        status = status.max(match report.verdict {
            Verdict::Valid => 0,
            Verdict::Invalid => WRONG,
            Verdict::Unreadable => BAD_INPUT,
        });
        let name = path.to_string_lossy();
        let lines = match (matches.get_flag("json"), paths.len(), &report.error) {
            (true, ..) => vec![to_json(&name, &report).to_string()],
            (_, 1, Some(error)) => {
                let message = Message::new("in-file").with("file", printable(&name)).with("error", error);
                return Err(message.into());
            }
            (_, 1, None) => [headline(&name, &report, false, wording)]
                .into_iter()
                .chain(details(&report, wording))
                .collect(),
            _ => vec![headline(&name, &report, true, wording)],
        };
        let written =
            lines.iter().try_for_each(|line| writeln!(out, "{}", printable(line))).and_then(|()| out.flush());
        match written {
            // Nobody is reading, but a script may still ask what the verdict was.
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => break,
            other => other?,
        }
    }
    Ok(ExitCode::from(status))
}

/// Spells out what a terminal would obey. The escapes are JSON's, so a line of JSON keeps its meaning.
fn printable(text: &str) -> String {
    let is_unsafe =
        |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.chars().map(|c| if is_unsafe(c) { format!("\\u{:04x}", c as u32) } else { c.into() }).collect()
}
