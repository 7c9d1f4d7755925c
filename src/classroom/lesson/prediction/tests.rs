use super::*;

fn meaning(typed: &str, right: impl Into<Dynamic>) -> String {
    assert!(is_sentence(typed), "{typed}");
    read(
        typed,
        &right.into(),
        &Context {
            options: vec!["buffers".into()],
            is_closed: false,
            question: "Which gate is quicker?".into(),
        },
    )
    .map_or("?".into(), |value| value.to_string())
}

#[test]
fn a_yes_that_its_reason_denies_is_no_answer() {
    let question = "It is dead. Will it be alive?";
    let answers = [("yes it stays dead", true), ("no it is not alive", false), ("yes it lives", true)];
    assert_eq!(answers.map(|(text, truth)| contradicts(text, truth, question)), [true, false, false]);
}

#[test]
fn numbers_are_found_in_words_and_in_working() {
    for (typed, number) in [
        ("period 3.", "3"),
        ("1,103", "1103"),
        ("1 103", "1103"),
        ("12*4", "48"),
        ("12x4", "48"),
        ("12 × 4", "48"),
        ("7 by 7", "49"),
        ("4x", "4"),
        ("x4", "4"),
        ("100 / 4 = 25", "25"),
        ("row -2", "-2"),
        ("about 1000", "1000"),
        ("~2.5k", "2500"),
        ("10^4", "10000"),
        ("it's the 25th", "25"),
        ("Nineteen", "19"),
        ("forty-eight", "48"),
        ("two thousand five hundred", "2500"),
        ("none", "0"),
        ("no cells", "0"),
        ("twice", "2"),
        ("3 of the 5", "3"),
        ("they all die", "0"),
        ("3/5", "3"),
        ("two 1s", "2"),
        ("2 red cells and 1 blue", "2"),
        ("3 out of 5", "3"),
        ("4 (a 2x2 square)", "4"),
        ("a dozen", "12"),
        ("2 + (3 * 4)", "14"),
        ("not 3", "?"),
        ("3 or 4", "?"),
        ("more than 3", "?"),
        ("<5", "?"),
        ("3 4 5", "?"),
        ("three four", "?"),
        ("lots", "?"),
        ("3 +", "?"),
        ("1/0", "?"),
    ] {
        assert_eq!(meaning(typed, 3_i64), number, "{typed}");
    }
    assert_eq!(meaning("3/5", 0.6), "0.6");
}

#[test]
fn yes_and_no_forgive_slips_but_not_hedges() {
    for (typed, truth) in [
        ("Yes", "true"),
        ("ture", "true"),
        ("flase", "false"),
        ("no, it won't", "false"),
        ("I think yes", "true"),
        ("I don't think so", "false"),
        ("not true", "?"),
        ("yes or no", "?"),
        ("no idea", "?"),
        ("3", "?"),
    ] {
        assert_eq!(meaning(typed, true), truth, "{typed}");
    }
}

#[test]
fn a_name_forgives_slips_but_is_never_another_name() {
    for (typed, right, name) in [
        ("behive", "beehive", "beehive"),
        ("It is a Still-Life", "still life", "still life"),
        ("B3/S23", "B3/S23", "B3/S23"),
        ("an AND gate", "and", "and"),
        ("the list is quicker", "list", "list"),
        ("bufers", "list", "buffers"),
        ("the list is quicker than the buffers", "list", "list"),
        ("clock", "block", "clock"),
        ("long boat", "boat", "long boat"),
        ("loaf block", "block", "loaf block"),
        ("B3/S2", "B3/S23", "B3/S2"),
        ("not a block", "block", "?"),
        ("the 2x2 square", "block", "?"),
        ("the 2nd one", "second", "second"),
        ("list buffers", "list", "?"),
        ("block or tub", "block", "?"),
    ] {
        assert_eq!(meaning(typed, right), name, "{typed}");
    }
}

#[test]
fn a_name_in_two_words_is_one_answer() {
    let context = Context { options: vec!["hive".into(), "block".into()], ..Context::default() };
    assert_eq!(name_in("its a bee hive", "beehive", &context).unwrap(), "beehive");
    assert!(name_in("bee hive block", "beehive", &context).is_err());
}

#[test]
fn code_is_not_a_sentence() {
    for code in ["gun.after(3)", "let n = 3", "print(4)", "for n in 0..3", "g[0][1]", "n == 3", "!alive"] {
        assert!(!is_sentence(code), "{code}");
    }
}
