use super::diagram::Question;
use super::interview::{Failure, diagram_of};
use super::*;
use crate::base::files;

#[test]
fn the_usual_spellings_are_read() {
    for life in
        ["B3/S23", "b3s23", "S23/B3", "s23b3", "B3/23", "3/S23", "23/B3", "S23/3", "23/3", "B3 / S32", "life"]
    {
        assert_eq!(life.parse(), Ok(Rule::LIFE), "{life}");
    }
    for (text, usual) in [
        ("3/23", "B23/S3"),
        ("B2", "B2/S"),
        ("/2", "B2/S"),
        ("S23", "B/S23"),
        ("/", "B/S"),
        ("high-life", "B36/S23"),
    ] {
        assert_eq!(text.parse::<Rule>().unwrap().to_string(), usual);
    }
    for (name, counts) in NAMED_RULES.into_iter().filter(|(_, source)| !source.starts_with('@')) {
        assert_eq!(name.parse::<Rule>().unwrap().to_string(), counts);
    }
}

#[test]
fn each_of_gollys_spellings_gets_its_usual_name() {
    let life = "MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICAAIAAaIDogIAAgACAAIAAAAAAAA";
    for (text, usual) in [
        ("b2ceikn_s12", "B2-a/S12"),
        ("B2nic/S", "B2cin/S"),
        ("B4-qjrtwz/S", "B4aceikny/S"),
        ("B2-3/S", "B23/S"),
        ("34/2h", "B2/S34H"),
        ("B2/S013V", "B2/S013V"),
        ("B2/S/C3", "/2/3"),
        ("g4b2s345", "345/2/4"),
        ("B2/S34H/5", "34/2/5H"),
        ("23/3/2", "B3/S23"),
        ("w30", "W30"),
        ("MAP/wD/AA==/3", "MAP/wD/AA/3"),
        (life, "B3/S23"),
        ("wireworld", "WireWorld"),
    ] {
        let rule: Rule = text.parse().unwrap();
        assert_eq!((rule.to_string().as_str(), usual.parse()), (usual, Ok(rule)));
    }
}

#[test]
fn other_rules_are_refused_with_the_cause() {
    for (text, cause) in [
        ("R5,C0,M1,S34..58,B34..45,NM", "Larger than Life"),
        ("JvN29", "von Neumann"),
        ("Codd", "LIFE_RULES"),
        ("B2-az/S12", "The count 2 has no letter z. Its letters are c, e, a, i, k and n."),
        ("B3aj/S8c", "The count 8 takes no letters."),
        ("B2z/S34H", "The counts of a hexagonal rule take no letters."),
        ("B2a/SV", "The counts of a von Neumann rule take no letters."),
        ("B2/S37H", "A hexagonal rule counts only to 6."),
        ("5/2/4V", "A von Neumann rule counts only to 4."),
        ("3/2/777V", "\"3/2/777V\"\nWrite"),
        ("B37/S23 high", "\"B37/S23 high\"\nWrite"),
        ("B2a/S/C1", "\"B2a/S/C1\"\nWrite"),
        ("MAP1z", "\"MAP1z\"\nWrite"),
        ("HighLiff", "Did you mean \"HighLife\""),
    ] {
        assert!(text.parse::<Rule>().unwrap_err().to_string().contains(cause), "{text}");
    }
    for text in ["B9/S23", "B3/B3", "23", "", "B1a/S", "B7/SH", "B2a/SV", "/2/257", "/2/1", "W256"] {
        assert_eq!(text.parse::<Rule>(), Err(RuleError::Malformed(text.into())));
    }
}

const HEADER: &str =
    "@RULE Mine\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:rotate4\nvar a={1,2}\n";

#[test]
fn a_repeated_variable_has_one_value_and_the_first_line_that_fits_decides() {
    files::write(
        "Mine.rule".as_ref(),
        format!("{HEADER}0,2,0,2,0,1\n0,a,0,a,0,a # both sides\n100002\n@NAMES\n2 hot"),
    )
    .unwrap();
    let rule: Rule = "mine".parse().unwrap();
    let next = |west, cell, east| rule.next_state(&[0, 0, 0, west, cell, east, 0, 0, 1], Occasion::default());
    assert_eq!([next(1, 0, 1), next(2, 0, 2), next(1, 0, 2), next(0, 1, 0), next(0, 2, 0)], [1, 1, 0, 2, 2]);
    assert_eq!(rule.describe(2), "in state 2 (hot)");
}

#[test]
fn a_broken_rule_file_gets_its_line_and_cause() {
    let variables: String = "bcde"
        .chars()
        .map(|name| {
            format!("var {name}={{0{}}}\n", String::from_iter((1..200).map(|state| format!(",{state}"))))
        })
        .collect();
    let huge =
        format!("@TABLE\nn_states:200\nneighborhood:Moore\nsymmetries:none\n{variables}0,b,b,c,c,d,d,e,e,1");
    let tree = "@TREE\nnum_states=2\nnum_neighbors=4\nnum_nodes=5\n1 0 1\n";
    for (text, line, cause) in [
        (format!("{HEADER}0,1,0,0,3,1"), 7, "no state 3"),
        (format!("{HEADER}0,1,0,0,1"), 7, "5 entries, not 6"),
        (format!("{HEADER}0,b,0,0,0,1"), 7, "neither a state nor a variable"),
        (format!("{HEADER}0,1,0,0,0,a"), 7, "nowhere else"),
        (HEADER.replace("rotate4", "rotate8"), 5, "rotate4reflect"),
        (huge, 9, "limit of 250,000"),
        (format!("{tree}2 0 1"), 6, "node 1 is not an earlier"),
        (format!("{tree}2 0 0"), 6, "cut short"),
        (format!("{tree}1 0 2"), 6, "there is no state 2"),
        (format!("{tree}3 0 0"), 6, "node 0 is not an earlier one of depth 2"),
    ] {
        let fault = file::read(&text, None).unwrap_err();
        assert!(fault.line == Some(line) && fault.cause.contains(cause), "{fault:?}");
    }
}

#[test]
fn a_saved_rule_answers_as_the_rule_did() {
    let mut random = crate::base::random::Random::new(1);
    for name in ["B2-a/S12", "345/2/4", "2/13/21", "Wireworld", "Langton's ant", "12/2/3H", "W110"] {
        let rule: Rule = name.parse().unwrap();
        let back = file::read(&rule.as_file("Saved").unwrap(), None).unwrap();
        for _ in 0..3000 {
            let last = if random.chance(0.5) { 1 } else { rule.states() as i64 - 1 };
            let around = [0; 9].map(|_| random.between(0, last) as u8);
            assert_eq!(
                back.next_state(&around, Occasion::default()),
                rule.next_state(&around, Occasion::default()),
                "{name}"
            );
        }
    }
}

#[test]
fn a_function_is_run_once_for_each_case_that_can_happen() {
    let mut runs = 0;
    let diagram = diagram_of(3, Shape::Moore, 1, |cell, interview| {
        runs += 1;
        let [ones, twos, north] = [Question::CountOf(1), Question::CountOf(2), Question::StateAt(1)]
            .map(|question| interview.ask(question).unwrap());
        Ok::<_, ()>(((usize::from(cell) + ones * twos + north) % 3) as u8)
    });
    // The seven other neighbours can be shared among three states in 36 ways.
    assert_eq!(runs, 3 * 3 * 36);
    assert_eq!(diagram.ok().unwrap().next(&[1, 2, 1, 0, 1, 2, 0, 0, 0], Occasion::default()), 1);
    let failing = diagram_of(3, Shape::Moore, 1, |_, interview| {
        if interview.ask(Question::CountOf(2)) == Some(7) { Err(()) } else { Ok(0) }
    });
    assert!(matches!(failing, Err(Failure::Function((), around)) if Shape::Moore.count(&around, 2) == 7));
}

#[test]
fn icons_are_passed_over_and_what_follows_them_is_read() {
    let table = "@RULE R\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n1,0,0,0,0,2\n";
    let (icons, colors) = ("@ICONS\nXPM\n\"7 7 1 1\"\n\"A c #FFFFFF\"\n", "  @COLORS\n1 9 8 7\n");
    let rule = file::read(&[table, icons, colors].concat(), None).unwrap();
    assert_eq!(rule, file::read(&[table, colors].concat(), None).unwrap());
    assert_eq!(rule, file::read(&[table, colors, icons].concat(), None).unwrap());
    let remarked = [table, colors].concat().replace("\n1 9", "\n# There are no @ICONS\n1 9");
    assert_eq!(rule, file::read(&remarked, None).unwrap());
    assert_eq!(rule.definition().unwrap().looks.colors[1], Some([9, 8, 7]));
}

#[test]
fn a_list_of_names_has_each_rule_once_under_a_name_that_was_asked_for() {
    assert_eq!(rule_names(|_| true)[..4], ["Life", "HighLife", "Seeds", "Day and Night"]);
    assert_eq!(rule_names(|name| name.starts_with("Con")), ["Conway"]);
}

#[test]
fn a_rule_is_isotropic_only_if_every_turn_and_flip_keeps_it() {
    // Rule 90 is the same only from left to right, and a hexagonal rule only across the diagonals.
    for (name, symmetries) in [("B2-a/S12", 8), ("B2/S013V", 8), ("W90", 2), ("B2/S34H", 4)] {
        let rule: Rule = name.parse().unwrap();
        assert_eq!((rule.symmetries().count(), rule.is_isotropic()), (symmetries, symmetries == 8), "{name}");
    }
}
