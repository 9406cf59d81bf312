use rand::{RngExt, SeedableRng};

use super::*;

fn file(text: &str) -> EditedFile {
    EditedFile::parse(text.as_bytes()).unwrap()
}

fn value(typed: &str) -> Value {
    file(&format!("key = {typed} # a comment\n")).entry("", "key").unwrap().value.clone()
}

#[test]
fn a_switch_is_read_in_any_of_its_usual_words() {
    for (typed, on) in
        [("no", false), ("True", true), ("\"off\"", false), ("0", false), ("“ON”", true)]
    {
        assert_eq!(value(typed).switch(), Ok(on), "{typed}");
    }
    let complaint = "must be true or false, not `flase`; did you mean `false`?";
    assert_eq!(value("flase").switch().unwrap_err(), complaint);
    assert!(["2", "-1", "", "nan"].iter().all(|typed| value(typed).switch().is_err()));
}

#[test]
fn a_number_is_read_with_its_unit_its_quotes_or_a_decimal_comma() {
    for typed in ["90", "90%", "90 %", "\"90\"", "'90%'", "90.0", "90,0", "090", "+90", "0x5A"] {
        assert_eq!(value(typed).whole_number(0..=100, "%"), Ok(90), "{typed}");
    }
    for typed in ["90.5", "0.9", "101", "-1", "1,000", "nan", "inf", "ninety", "1e99", "[1, 2]"] {
        let complaint = value(typed).whole_number(0..=100_u8, "%").unwrap_err();
        assert!(
            complaint.starts_with("must be a whole number from 0 to 100, not `"),
            "{complaint}"
        );
    }
}

#[test]
fn a_list_is_read_with_or_without_its_brackets_and_quotes() {
    for typed in
        ["[\"A\", \"B\"]", "[A, B]", "A, B", "\"A\", \"B\"", "[\"A\", B", "[\n\"A\",\n\"B\",\n]"]
    {
        assert_eq!(Vec::from_iter(value(typed).items()), ["A", "B"], "{typed}");
    }
    for sign in [",", "#", "[", "'", ";"] {
        assert_eq!(Vec::from_iter(value(&format!("\"{sign}\"")).items()), [sign]);
    }
}

#[test]
fn a_key_is_found_however_toml_or_a_person_spells_its_place() {
    for text in [
        "[keys]\nfine_aim = 1",
        "[ Keys ] # mine\nFine Aim: 1",
        "[keys\n; a note\nfine-aim\u{a0}=\u{a0}1",
        "[keys]\n[other]\n[keys]\n// a = note\nfine_aim = 1",
        "keys.fine_aim = 1",
        "keys = { \"fine_aim\" = 1 }",
    ] {
        let file = file(text);
        assert_eq!(file.entry("keys", "fine_aim").unwrap().value.switch(), Ok(true), "{text}");
        assert_eq!(file.read(|_| Ok(())), []);
    }
}

#[test]
fn mistakes_are_reported_by_line_and_a_repeated_key_is_one() {
    let mistakes = file("list = [\n1,\n]\nnonsense\nlist = 2\n\x1b[2J = 3\n")
        .read(|entry| if entry.key == "list" { Ok(()) } else { Err("is unknown".into()) });
    let expected = [
        "line 4: `nonsense` needs the form `key = value`",
        "line 5: `list` is already set on line 1",
        "line 6: `\\u{1b}[2J` is unknown",
    ];
    assert_eq!(Mistake::report(mistakes), expected);
}

#[test]
fn the_nearest_name_is_offered_only_if_it_is_near() {
    let names = ["master_volume", "music_volume", "vsync", "quality"];
    for (typed, meant) in [("vsinc", "vsync"), ("music", "music_volume"), ("Qualty", "quality")] {
        assert_eq!(suggestion(typed, names), format!("; did you mean `{meant}`?"));
    }
    assert_eq!(suggestion("banana", names), "");
}

#[test]
fn a_change_touches_only_its_own_value_or_adds_a_line_in_the_right_table() {
    let text = "a: off # mine\nrubbish\n\n# about keys\n[Keys]";
    let changed = file(text).with("", "a", "true").unwrap().with("", "b", "2").unwrap();
    let changed = changed.with("keys", "c", "3").unwrap().with("more", "d", "4").unwrap();
    let expected =
        "a = true # mine\nb = 2\nrubbish\n\n# about keys\n[Keys]\nc = 3\n\n[more]\nd = 4\n";
    assert_eq!(changed.text(), expected);
}

#[test]
fn whatever_the_text_a_change_reads_back() {
    let pieces: Vec<_> = "a|b|t| = |=|:|\n|\n|\n|[|]|{|}|\"|'''|#|.|,|1|é| ".split('|').collect();
    let mut dice = rand_pcg::Pcg32::seed_from_u64(1);
    for _ in 0..5000 {
        let text: String = (0..20).map(|_| pieces[dice.random_range(0..pieces.len())]).collect();
        for table in ["", "t"] {
            let changed = file(&text).with(table, "a", "77").unwrap();
            let read = changed.entry(table, "a").map(|entry| entry.value.whole_number(0..=99, ""));
            assert_eq!(read, Some(Ok(77)), "{text:?} became {:?}", changed.text());
        }
    }
}
