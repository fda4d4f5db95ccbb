//! The command line, and all native input and output.

mod check;
mod files;
mod language;
mod report;
mod solve;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgAction, ArgMatches, Command};

use crate::course::{Preset, input};
use crate::message::{Language, Message, Wording};

/// The exit status for bad usage and unreadable input.
const BAD_INPUT: u8 = 2;

/// Why a command stopped early.
enum Failure {
    Refused(Message),
    /// Standard output could not be written.
    Output(io::Error),
}

impl From<Message> for Failure {
    fn from(message: Message) -> Self {
        Self::Refused(message)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

/// Runs the `tromino` command on this process's arguments. Not part of the library's interface.
pub fn run_command() -> ExitCode {
    let language = language::of_this_process();
    let wording = language::wording(language);
    let message = match run(language, wording) {
        Ok(status) => return status,
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
        Err(Failure::Output(error)) => Message::new("cannot-print").with("reason", error),
        Err(Failure::Refused(message)) => message,
    };
    tell(wording, &message);
    ExitCode::from(BAD_INPUT)
}

fn tell(wording: Wording, message: &Message) {
    // With standard error closed there is nobody left to tell.
    let _ = writeln!(io::stderr(), "tromino: {}", wording.say(message));
}

fn run(language: Language, wording: Wording) -> Result<ExitCode, Failure> {
    let matches = match command(wording).try_get_matches() {
        Ok(matches) => matches,
        Err(error)
            if language == Language::English
                || error
                    .get(ContextKind::InvalidArg)
                    .or(error.get(ContextKind::InvalidSubcommand))
                    .is_none() =>
        {
            error.print()?;
            return Ok(ExitCode::from(if error.use_stderr() { BAD_INPUT } else { 0 }));
        }
        Err(error) => return Err(usage_message(&error).into()),
    };
    if let Some(tag) = matches.get_one::<String>("lang") {
        language::of_tag(tag)?;
    }
    match matches.subcommand() {
        Some(("solve", matches)) => solve::run(matches, wording),
        Some(("check", matches)) => check::run(matches, wording),
        _ => unreachable!("clap requires one of the subcommands"),
    }
}

/// A usage error for a language that clap does not speak.
fn usage_message(error: &clap::Error) -> Message {
    let given = error.get(ContextKind::InvalidArg).or(error.get(ContextKind::InvalidSubcommand));
    let unknown = matches!(error.kind(), ErrorKind::UnknownArgument | ErrorKind::InvalidSubcommand);
    Message::new(if unknown { "unknown-argument" } else { "bad-argument" })
        .quoting("value", &given.map(ToString::to_string).unwrap_or_default())
}

fn command(wording: Wording) -> Command {
    let help = Arg::new("help").short('h').long("help").action(ArgAction::Help).global(true);
    let version = Arg::new("version").short('V').long("version").action(ArgAction::Version);
    Command::new("tromino")
        .version(env!("CARGO_PKG_VERSION"))
        .about(wording.text("help.tromino"))
        .subcommand_required(true)
        .arg_required_else_help(true)
        .disable_help_flag(true)
        .disable_version_flag(true)
        .disable_help_subcommand(true)
        .arg(option("lang", "en|zh", wording).global(true).display_order(90))
        .arg(help.help(wording.text("help.help")).display_order(91))
        .arg(version.help(wording.text("help.version")).display_order(92))
        .subcommand(solve::command(wording))
        .subcommand(check::command(wording))
}

/// `--name VALUE`, with the help text `help.name`.
fn option(name: &'static str, value: &'static str, wording: Wording) -> Arg {
    Arg::new(name).long(name).value_name(value).help(wording.text(&format!("help.{name}")))
}

/// The preset that `--preset` names, or else the default.
fn chosen_preset(matches: &ArgMatches) -> Result<&'static Preset, Message> {
    matches.get_one::<String>("preset").map_or(Ok(Preset::standard()), |name| input::preset(name))
}
