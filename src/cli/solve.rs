//! `tromino solve`: prints the tiling of each case.

use std::io::{self, BufRead, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Arg, ArgMatches, Command, value_parser};

use super::page::{Page, Style};
use super::{Failure, Wording, files, option, output, rectangle, tell};
use crate::course::{PRESETS, Preset, Rectangle, input};
use crate::export::{self, Format};
use crate::message::Message;
use crate::picture::Notation;
use crate::tiling::{Board, Order, Tiling};

const MAX_INPUT_MIB: u32 = 4;
/// Large enough for few system calls, and small enough to stay in the processor's cache.
const BUFFER_BYTES: usize = 1 << 17;

pub(super) fn command(wording: Wording) -> Command {
    let numbers = Arg::new("numbers").value_name("NUMBERS").num_args(0..).allow_negative_numbers(true);
    Command::new("solve")
        .about(wording.text("help.solve"))
        .after_help(wording.text("help.solve-examples"))
        .arg(numbers.help(wording.text("help.numbers")))
        .arg(option("preset", "NAME", wording))
        .arg(option("order", "tl,tr,bl,br", wording))
        .arg(option("format", "text|csv|json|svg|tikz|beamer", wording))
        .arg(option("labels", "number|shape|color|depth|none", wording))
        .arg(option("special", "TEXT", wording).allow_hyphen_values(true))
        .arg(option("first", "N", wording).allow_negative_numbers(true))
        .arg(option("width", "N", wording).allow_negative_numbers(true))
        .arg(option("step", "N", wording).allow_negative_numbers(true))
        .arg(option("walk", "calls|levels|code|proof", wording))
        .arg(option("rectangle", "5x7", wording))
        .arg(option("output", "FILE", wording).short('o').value_parser(value_parser!(PathBuf)))
}

pub(super) fn run(matches: &ArgMatches, wording: Wording) -> Result<ExitCode, Failure> {
    let flag = |name: &str| matches.get_one::<String>(name);
    let preset = flag("preset").map_or(Ok(Preset::standard()), |name| preset_for_solving(name))?;
    let order = flag("order").map_or(Ok(Order::default()), |text| input::order(text))?;
    let format =
        flag("format").map_or(Ok(Format::Text), |text| input::named("format", text, Format::NAMED))?;
    let mut notation = Notation::of(preset);
    for name in Notation::OPTIONS {
        flag(name).map_or(Ok(()), |text| notation.set(name, text))?;
    }
    let style = Style { format, notation };
    let path = matches.get_one::<PathBuf>("output").map_or(Path::new("-"), PathBuf::as_path);
    let numbers =
        matches.get_many::<String>("numbers").map(|numbers| numbers.cloned().collect::<Vec<_>>().join(" "));
    if let Some(size) = flag("rectangle") {
        let of_algorithm = ["order", "walk", "step"].into_iter().find(|&name| flag(name).is_some());
        rectangle::refuse_options(of_algorithm, &style)?;
        let board = Rectangle::read(size, &numbers.unwrap_or_default())?;
        return rectangle::solve(&board, &style, path, wording);
    }
    let text = match numbers {
        Some(numbers) => numbers,
        None if io::stdin().is_terminal() => ask(preset, wording),
        None => read_standard_input()?,
    };

    // Every case is judged before the first is printed, so a failed run prints nothing.
    let boards = input::boards(&text, preset, Board::MAX_K)?;
    if boards.len() > 1 && format.is_drawing() {
        return Err(Message::new("one-picture")
            .with("count", boards.len())
            .with("format", format.name())
            .into());
    }
    let pages = boards.iter().map(|&board| {
        let page = Page::read(Tiling::new(board, order), flag("walk"), flag("step"), format)?;
        style.with_figure(page, |figure| export::check_fit(figure, format)).map(|()| page)
    });
    let pages: Vec<Page> = pages.collect::<Result<_, _>>()?;
    let print = |out: &mut dyn Write| {
        let mut out = BufWriter::with_capacity(BUFFER_BYTES, out);
        for (index, &page) in pages.iter().enumerate() {
            out.write_all(if index == 0 { b"" } else { b"\n" })?;
            style.write(page, &mut out)?;
        }
        out.flush()
    };
    output::write(path, &print)?;
    Ok(ExitCode::SUCCESS)
}

fn preset_for_solving(name: &str) -> Result<&'static Preset, Message> {
    if input::preset_for_checking(name) == Ok(Preset::any()) {
        let names = PRESETS.each_ref().map(|preset| preset.name);
        return Err(Message::new("only-for-checking").with("allowed", names.join(", ")));
    }
    input::preset(name)
}

/// At a terminal, the input ends with the first line that completes a case.
fn ask(preset: &Preset, wording: Wording) -> String {
    tell(wording, &Message::new("type-input").with("form", preset.fields().join(" ")));
    let mut text = String::new();
    for line in io::stdin().lock().split(b'\n').map_while(Result::ok) {
        text = format!("{text} {}", files::decode(&line));
        if input::words(&text).count() >= preset.fields().len() {
            break;
        }
    }
    text
}

fn read_standard_input() -> Result<String, Message> {
    let bytes = files::read(Path::new("-"), MAX_INPUT_MIB).map_err(|error| match error.code {
        "stream-too-large" => error.recoded("too-many-cases"),
        _ => error.recoded("cannot-read-input"),
    })?;
    Ok(files::decode(&bytes).into_owned())
}
