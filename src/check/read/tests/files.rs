//! Files that are not UTF-8, and files that are no output at all.

use super::*;

/// What the reader gets of text in GBK. Each of these characters is two bytes that are not UTF-8.
fn as_gbk(text: &str) -> String {
    let encode = |c: char| match c {
        '│' => vec![0xa9, 0xa6],
        '─' => vec![0xa9, 0xa4],
        '■' => vec![0xa1, 0xf6],
        '□' => vec![0xa1, 0xf5],
        '请' => vec![0xc7, 0xeb],
        '输' => vec![0xca, 0xe4],
        '入' => vec![0xc8, 0xeb],
        '：' => vec![0xa3, 0xba],
        _ => vec![u8::try_from(c).unwrap()],
    };
    String::from_utf8_lossy(&text.chars().flat_map(encode).collect::<Vec<_>>()).into()
}

#[test]
fn gbk_prompts_rules_and_special_squares_do_not_change_the_verdict() {
    let marked = RIGHT.replace('0', "■");
    let table =
        |rows: &str| rows.lines().map(|row| format!("│{}│\n────────\n", row.replace(' ', "│"))).collect();
    for text in
        [format!("请输入：2 0 1\n{RIGHT}"), format!("请输入：{marked}"), table(RIGHT), table(&marked), marked]
    {
        assert_eq!(right_boards(&check(&as_gbk(&text))), Some(vec![(4, 0, 1)]), "{text}");
        assert_eq!(check(&as_gbk(&text.replacen('5', "6", 1))).verdict, Verdict::Invalid, "{text}");
    }
}

#[test]
fn labels_that_can_no_longer_be_told_apart_ask_for_utf8() {
    let error = check(&as_gbk("□ ■\n■ ■\n")).error.unwrap();
    assert!(error.message.contains("UTF-8"), "{}", error.message);
    assert_eq!(super::error(&as_gbk(&RIGHT.replace('1', "□").replace('5', "■"))), Some("not-utf8"));
}

#[test]
fn nul_is_dropped_like_any_control_character() {
    for text in [
        format!("Result:\n{RIGHT}").replace('\n', "\r\n"),
        r#"{"format":"tromino","matrix":[[1,0],[1,1]]}"#.into(),
    ] {
        let utf16: String = text.chars().flat_map(|c| [c, '\0']).collect();
        assert_eq!(check(&utf16).verdict, Verdict::Valid, "{text}");
    }
}

#[test]
fn a_binary_file_is_refused_as_what_it_looks_like() {
    let every_byte: Vec<u8> = (0..=255).collect();
    for (start, kind) in [
        (&b"%PDF-1.4\n"[..], "a PDF document"),
        (b"PK\x03\x04", "an archive"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "an Office"),
        (b"\x89PNG\r\n", "a picture"),
        (b"\x7fELF", "a compiled program"),
        (b"MZ\x90\0", "a compiled program"),
        (&every_byte, "a binary file"),
    ] {
        let error = check(&format!("{}\n{RIGHT}", String::from_utf8_lossy(start))).error.unwrap();
        assert!(error.code == "binary-file" && error.message.contains(kind), "{}", error.message);
    }
}

#[test]
fn source_code_is_refused_even_if_it_holds_a_tiling() {
    for source in [
        "#include <stdio.h>\nint d[2][2] = {{0, 1}, {1, 1}};\nint main() {\n  cover(0, 0, 0, 1, 4);\n}\n",
        "public class Main {\n  static int[][] d = {{0, 1}, {1, 1}};\n  public static void main(String[] a) {\n  }\n}\n",
        "d = [[0, 1], [1, 1]]\ndef cover(tr, tc, size):\n    if size == 1:\n        return\n",
    ] {
        assert_eq!(error(source), Some("source-code"), "{source}");
    }
}

#[test]
fn a_warning_that_quotes_code_is_only_prose() {
    let warning = "a.c: In function 'main':\na.c:9:3: warning: unused variable 'n'\n    9 |   int n = f(k);\n      |       ^\n";
    assert_eq!(check(&format!("{warning}{RIGHT}")).verdict, Verdict::Valid);
}
