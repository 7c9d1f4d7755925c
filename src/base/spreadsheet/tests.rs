use super::*;

/// The names, each row, and then the line of each doubt.
fn seen(text: &str) -> String {
    let sheet = read(text, Hints::default()).unwrap_or_else(|error| panic!("{text:?}: {error}"));
    let field = |field: &Field| match field {
        Field::Empty => "()".to_owned(),
        Field::Whole(number) => number.to_string(),
        Field::Decimal(number) => format!("{number:?}"),
        Field::Truth(truth) => truth.to_string(),
        Field::Text(text) => format!("{text:?}"),
    };
    let rows = sheet.rows.iter().map(|row| row.iter().map(field).collect::<Vec<_>>().join(" "));
    let doubts = sheet.doubts.iter().map(|doubt| format!("line {}?", doubt.line));
    [sheet.names.join(" ")].into_iter().chain(rows).chain(doubts).collect::<Vec<_>>().join(" | ")
}

#[test]
fn one_table_is_read_alike_however_it_was_saved() {
    for text in [
        "rule,density,life\nLife,0.25,1200\n\"Day, Night\",1,7\n",
        "rule;density;life\r\nLife;0,25;1200\r\nDay, Night;1;7",
        "sep=;\nrule;density;life\nLife;0,25;1.200\nDay, Night;1;7",
        "rule\tdensity\tlife\rLife\t25%\t1,200\rDay, Night\t1.0\t7\r",
        "My results,,\n,,\nrule,density,life\n\nLife,0.25,\"1,200\"\n,,\n\"Day, Night\",1,7\n,,\n",
        "Results, week 2\nClass 9\n\nrule;density;life;\nLife;0,25;1\u{a0}200;\nDay, Night;1;7;",
        ",My results,,\n,rule,density,life\n,Life, 2.5E-01 ,1200\n,\"Day, Night\",1,7",
    ] {
        assert_eq!(seen(text), "rule density life | \"Life\" 0.25 1200 | \"Day, Night\" 1.0 7", "{text:?}");
    }
}

#[test]
fn a_single_column_may_have_a_title_and_decimal_commas() {
    for text in ["share\n0.5\n2", "share\n0,5\n2,0", "Results\n\nshare\n0,5\n2"] {
        assert_eq!(seen(text), "share | 0.5 | 2.0", "{text:?}");
    }
}

#[test]
fn only_a_number_becomes_one() {
    assert_eq!(
        seen("a,b,c,d,e,f,g,h\n007,NaN,1.2.3,TRUE,,'=1+1,-3,2026-01-15"),
        "a b c d e f g h | \"007\" \"NaN\" \"1.2.3\" true () \"=1+1\" -3 \"2026-01-15\""
    );
    assert_eq!(seen(",a,note\n0,1,\n1,2,"), "column 1 a note | 0 1 () | 1 2 ()");
    assert_eq!(seen("a,b"), "a b");
}

#[test]
fn what_could_be_meant_another_way_is_pointed_out() {
    assert_eq!(seen("a;b\n1.200;1"), "a b | 1.2 1 | line 2?");
    assert_eq!(seen("a,b\n1,2\n\n3\n5,6"), "a b | 1 2 | 3 () | 5 6 | line 4?");
    assert_eq!(seen("a,b\n1,2\n3,n/a\n5,6"), "a b | 1 2 | 3 \"n/a\" | 5 6 | line 3?");
    assert_eq!(seen("a\tb\n1.200\t1"), "a b | 1.2 1 | line 2?");
    assert_eq!(seen("a,b\n1,#DIV/0!\n2,#DIV/0!\n3,4"), "a b | 1 \"#DIV/0!\" | 2 \"#DIV/0!\" | 3 4 | line 2?");
    assert_eq!(seen("a b\n1 2"), "a b | \"1 2\" | line 1?");
    assert_eq!(seen("Results, week 2\n\na,b\n1,2"), "a b | 1 2 | line 3?");
    assert_eq!(seen("a,b\nx,1\nTotal:,1"), "a b | \"x\" 1 | \"Total:\" 1 | line 3?");
    assert_eq!(seen("Life,12\nSeeds,7"), "Life 12 | \"Seeds\" 7 | line 1?");
}

#[test]
fn a_refusal_names_its_line() {
    for (text, start) in [
        (" \n,,\n", "it is empty"),
        ("1,2\n3,4", "line 1: this row should name"),
        ("a,b\n\"x\ny\",2\n\n0,5,3\n1,2", "line 5: this row has 3 values, but line 1 names 2"),
        ("a,b\n0,5,3\n0,6,4", "line 2: this row has 3 values"),
        ("a,b,\n1,2,\n3,1,200", "line 3: this row has 3 values"),
        ("\na,b,a\n1,2,3", "line 2: two columns are called \"a\""),
        ("a,b\n1,2\n\"3,4\n5,6", "line 3: a \" in this row is never closed"),
        ("a;b\n0,5;0.5\n1,200;1", "line 3: \"1,200\" could have decimals or thousands"),
    ] {
        let error = read(text, Hints::default()).err().map(|error| error.to_string()).unwrap_or_default();
        assert!(error.starts_with(start), "{text:?}: {error}");
    }
}

#[test]
fn a_spreadsheet_gets_numbers_but_no_formulas() {
    let row = ["=1+1", "-5", " @sum", "a,b"].map(String::from).to_vec();
    assert_eq!(super::to_csv(&[row]), b"'=1+1,-5,' @sum,\"a,b\"\n");
    assert_eq!(super::to_csv(&[vec!["José".into()]]), "\u{feff}José\n".as_bytes());
}
