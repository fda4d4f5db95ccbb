//! Words messages from the catalogues in this folder, for the library, the command and the page alike.
//!
//! In a template, `{name}` stands for an argument, and `{@name}` for the template that the argument names.

use std::collections::HashMap;
use std::sync::OnceLock;

use super::Message;

/// The language of a report's sentences.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Deserialize, tsify::Tsify))]
#[non_exhaustive]
pub enum Language {
    /// English.
    #[default]
    #[cfg_attr(feature = "wasm", serde(rename = "en"))]
    English,
    /// Simplified Chinese.
    #[cfg_attr(feature = "wasm", serde(rename = "zh"))]
    Chinese,
}

/// Templates by their codes. The file is parsed when it is first needed.
#[derive(Debug)]
pub(crate) struct Catalogue {
    json: &'static str,
    templates: OnceLock<HashMap<String, String>>,
}

impl Catalogue {
    pub const fn new(json: &'static str) -> Self {
        Self { json, templates: OnceLock::new() }
    }

    fn get(&self, code: &str) -> Option<&String> {
        let parse = || {
            serde_json::from_str(self.json)
                .unwrap_or_else(|_| unreachable!("the catalogues are tested to be JSON"))
        };
        self.templates.get_or_init(parse).get(code)
    }
}

macro_rules! catalogue {
    ($path:literal) => {
        $crate::message::Catalogue::new(include_str!($path))
    };
}
#[cfg(feature = "cli")]
pub(crate) use catalogue;

static ENGLISH: [Catalogue; 5] = [
    catalogue!("core.en.json"),
    catalogue!("read.en.json"),
    catalogue!("check.en.json"),
    catalogue!("diagnose.en.json"),
    catalogue!("teach.en.json"),
];
static CHINESE: [Catalogue; 5] = [
    catalogue!("core.zh.json"),
    catalogue!("read.zh.json"),
    catalogue!("check.zh.json"),
    catalogue!("diagnose.zh.json"),
    catalogue!("teach.zh.json"),
];

#[derive(Clone, Copy, Debug)]
pub(crate) struct Wording {
    /// These win over the shared templates: the command names flags where the page names controls.
    pub overrides: Option<&'static Catalogue>,
    shared: &'static [Catalogue],
}

impl Wording {
    /// Gives each message's code in place of its sentence, for tests that do not care about the words.
    #[cfg(all(test, feature = "wasm"))]
    pub const CODES: Self = Self { overrides: None, shared: &[] };

    pub fn new(language: Language) -> Self {
        let shared = match language {
            Language::English => &ENGLISH,
            Language::Chinese => &CHINESE,
        };
        Self { overrides: None, shared }
    }

    /// A copy of [`Self::template`].
    pub fn text(self, code: &str) -> String {
        self.template(code).into()
    }

    /// The template with this code, as it stands.
    pub fn template(self, code: &str) -> &str {
        let find = |catalogue: &'static Catalogue| catalogue.get(code);
        self.overrides
            .and_then(find)
            .or_else(|| self.shared.iter().find_map(find))
            .map_or(code, String::as_str)
    }

    pub fn say(self, message: &Message) -> String {
        let mut pieces = self.template(message.code).split(['{', '}']);
        let mut sentence = String::from(pieces.next().unwrap_or_default());
        while let (Some(name), Some(literal)) = (pieces.next(), pieces.next()) {
            let indirect = name.strip_prefix('@');
            let argument = message.args.iter().find(|(key, _)| *key == indirect.unwrap_or(name));
            debug_assert!(argument.is_some(), "{} is given no {name}", message.code);
            let value = argument.map_or(name, |(_, value)| value);
            sentence += if indirect.is_some() { self.template(value) } else { value };
            sentence += literal;
        }
        if let Some(next) = &message.then {
            sentence += self.template("sentence-gap");
            sentence += &self.say(next);
        }
        sentence
    }

    /// Puts sentences one after another, with the space between them that the language has.
    pub fn join(self, sentences: &[String]) -> String {
        sentences.join(self.template("sentence-gap"))
    }
}
