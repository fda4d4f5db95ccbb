//! Expands `*` and `?` in the names of files, which Windows leaves to each program.

use std::path::{Path, PathBuf};

use glob::{MatchOptions, glob_with};

/// The files that a pattern names, in order. If there are none it stands for itself, and is reported missing.
pub(super) fn expand(path: &Path) -> Vec<PathBuf> {
    // The `?` in the prefix of a long path is no wildcard.
    let pattern = path.to_str().filter(|text| text.trim_start_matches(r"\\?\").contains(['*', '?']));
    let options = MatchOptions { case_sensitive: false, ..MatchOptions::new() };
    // Windows gives brackets no meaning.
    let found = pattern.and_then(|pattern| glob_with(&pattern.replace('[', "[[]"), options).ok());
    // A folder that cannot be listed stays in the list, so that its files are not passed over in silence.
    let paths: Vec<PathBuf> =
        found.into_iter().flatten().map(|entry| entry.unwrap_or_else(|error| error.path().into())).collect();
    if paths.is_empty() { vec![path.into()] } else { paths }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pattern_names_files_as_windows_does() {
        let folder = tempfile::tempdir().unwrap();
        for name in ["b.txt", "a.TXT", "a[1].txt", "a1.txt", "c.csv"] {
            std::fs::write(folder.path().join(name), "").unwrap();
        }
        for (pattern, names) in [
            ("*.txt", &["a.TXT", "a1.txt", "a[1].txt", "b.txt"][..]),
            ("?.txt", &["a.TXT", "b.txt"]),
            ("a[1].*", &["a[1].txt"]),
            ("a[1].txt", &["a[1].txt"]),
            ("*.json", &["*.json"]),
            ("a***", &["a***"]),
        ] {
            let expected: Vec<PathBuf> = names.iter().map(|name| folder.path().join(name)).collect();
            assert_eq!(expand(&folder.path().join(pattern)), expected, "{pattern}");
        }
    }
}
