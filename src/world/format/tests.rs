use super::write::{TextFormat, numbered_table, picture};
use super::*;
use crate::base::geometry::Point;
use crate::base::random::Random;
use crate::world::space::Edge;

/// The grid as rows joined by `/`, after "board " if it is one.
fn drawn(text: &str) -> String {
    let grid = read(text, None).unwrap_or_else(|fault| panic!("{text:?}: {fault:?}")).grid;
    format!("{}{}", if grid.is_board() { "board " } else { "" }, picture(&grid).unwrap().replace('\n', "/"))
}

#[test]
fn the_sample_files_are_read_or_refused_as_listed() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/typed");
    for row in std::fs::read_to_string(folder.join("expected.tsv")).unwrap().lines().skip(1) {
        let [file, rule, cells] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
        files::write(Path::new(file), std::fs::read(folder.join(file)).unwrap()).unwrap();
        match read_file(Path::new(file), None) {
            Ok(Reading { grid, .. }) => {
                let found: Vec<String> = grid
                    .shape()
                    .unwrap()
                    .cells()
                    .unwrap()
                    .iter()
                    .map(|cell| format!("{},{}", cell.row, cell.col))
                    .collect();
                assert_eq!(
                    (grid.rule().to_string().as_str(), found.join(" ").as_str()),
                    (rule, cells),
                    "{file}"
                );
            }
            Err(error) => assert!(rule == "refuse" && error.to_string().contains(file), "{file}: {error}"),
        }
    }
}

#[test]
fn one_glider_is_read_from_every_form() {
    for text in [
        "x=3,y=3\nBO$2BO$3O!",
        "x = 3, y = 3, rule = B3 / S23, skip = 2\nb\n#C between\no$bbx$ 3o!",
        "[M2]\n.*$..*$***$",
        "[M2] (golly)\n#R LifeHistory\n1 2 1 0 4\n1 0 0 3 0\n1 1 5 0 0\n1 1 0 0 0\n2 1 2 3 4",
        "#r 23/3\nbo$2bo$3o!",
        "A glider:\nbo$2b\no$3o!\n",
        "x = 3, y = 3 bo$2bo$3o!",
        "#life 1.06\n +1,0\n2 1\n0 2\n1 2\n2 2",
        "#Life 1.05\n#P\n.*\n..*\n***",
        "#P 0 0\n.*\n\n..*\n***",
        "!Name: glider\n.O\n!between\n..*\nOOO\n\nFound in 1969 or so.",
        "  .O.\n  ..O\n  OOO",
        " O\n  O\nOOO",
        ". o .\n. . o\no o o",
        "Glider\n------\n.O.\n..O\nOOO\n*********",
        "# my glider\n.#.\n..#\n###",
        "-x-\n--x\nxxx",
        "-X-\n–X\nXXX",
        ".O.\u{b}..O\u{2028}OOO",
        ".O.\n..O\nOOO  a glider",
        "2026\nGlider\n.O.\n..O\nOOO",
    ] {
        assert_eq!(drawn(text), ".O./..O/OOO", "{text}");
    }
    for text in [
        "0\t1\t0\n0\t0\t1\n1\t1\t1",
        "\t1\t\n\t\t1\n1\t1\t1",
        "0.00E+00,1.00E+00,0\n0,0,1.0\n1,1,1",
        "0, 1, 0,\n0, 0, 1,\n1, 1, 1,",
        "\"0\",\"1\",\"0\"\n\"0\",\"0\",\"1\"\n\"1\",\"1\",\"1\"",
        "sep=;\nA;B;C\n;x;\n;;x\nx;x;x",
        "Board 1,,\nFALSE,TRUE,FALSE\nFALSE,FALSE,TRUE\nTRUE,TRUE,TRUE",
        ",0,1,2\n0,0,1,0\n1,0,0,1\n2,1,1,1",
        "My glider,,\n,,\n0,1,0\n0,0,1\n1,1,1\n,,",
        ",My glider,,,\n,,,,\n,0,1,0,\n,0,0,1,\n,1,1,1,",
        "0 1 0\n0 0 1\n1 1 1 <- last row",
        "0 1 0\n\n0 0 1\n\n1 1 1\n",
        "Generation 0\n010\n001\n111\nPopulation: 5",
        "   1 2 3\n1: 0 1 0\n2: 0 0 1\n3: 1 1 1",
        "# a comment\n3 3\n-X-\n--X\nXXX",
        "int[][] b = new int[][] { // start\n {0,1,0}, /* {9} */ {0,0,1},\n {1,1,1}, };",
        "b = np.array([[0. 1. 0.]\n [0. 0. 1.]\n [1. 1. 1.]])  # glider",
        "b = ((False, True, False), (False, False, True), (True, True, True))",
        "char b[3][3] = {{'.','#','.'},{'.','.','#'},{'#','#','#'}};",
        "rows = [\".O.\", \"..O\", \"OOO\"]",
    ] {
        assert_eq!(drawn(text), "board .O./..O/OOO", "{text}");
    }
}

#[test]
fn small_and_uniform_grids_are_not_taken_for_titles_or_sizes() {
    for (text, expected) in [
        ("10\n11\n01", "board O./OO/.O"),
        ("1 1\n1 1", "board OO/OO"),
        ("0 1\n1 0", "board .O/O."),
        ("1", "board O"),
        ("1,1,\n1,1,", "board OO./OO."),
        ("***", "OOO"),
        ("###\n...\n...\n###", "OOO/.../.../OOO"),
        ("OO\n\nOO", "OO/../OO"),
        ("O O\n O\nO O", "O.O/.O./O.O"),
        ("3\n3\n---\nXXX\n---", "board .../OOO/..."),
        ("1\t1\n\t\n1\t", "board OO/../O."),
    ] {
        assert_eq!(drawn(text), expected, "{text}");
    }
}

#[test]
fn what_cannot_be_read_is_refused_with_its_line_and_cause() {
    for (text, line, cause) in [
        ("0 1 2\n0 0 1\n1 1 7", 3, "\"7\" is not a cell"),
        ("0 l 0\n0 0 1\n1 1 1", 1, "\"l\" is not a cell"),
        (".O.\n..O\nOQO", 3, "\"Q\" is not a cell"),
        (".O.\noops\nOOO", 2, "middle of the grid"),
        ("-X-\n-X\nXXX", 2, "this row has 2 cells"),
        ("x = 3, y = 3\nbo$2?o$3o!", 2, "may stand for a cell"),
        ("x = 3, y = 1\nozo!", 2, "may stand for a cell"),
        ("x = 3, y = 3\nbo$ the head of it\n2bo$3o!", 2, "may stand for a cell"),
        ("XOO\nOXO", 1, "not clear"),
        (".0.\n..0\n000", 1, "not clear"),
        ("0 1 O\n1 1 1", 1, "not clear"),
        ("0 1\n1 1\n\n1 1\n0 0", 3, "one grid or two"),
        ("4\n4\n-X-\nXXX", 1, "size is given as 4 by 4"),
        ("int b[3][3] = {{0,1},{1,1}};", 1, "declared as [3][3]"),
        ("[[0, 1],\n [1]]", 2, "this row has 1 cell"),
        ("[[0, 1],\n [1, 1]", 1, "never closed"),
        ("[(1, 2), (3, 4)]", 1, "number pairs"),
        ("#C cut\nx = 3, y = 3\nbo$2b", 3, "cut short"),
        ("x = 1, y = 1, rule = LifeHistory\nAF!", 2, "boundary cells"),
        ("x = 1, y = 1\n.AB!", 2, "more than two states"),
        ("x = 1, y = 1, rule = B3/S23:T0,4\no!", 1, "endless torus"),
        ("x = 1, y = 1, rule = B03/S23\no!", 1, "no neighbours"),
        ("[M2]\n*$\n4 2 0 0 0", 3, "does not come before it"),
        ("[M2]\n*$\n5 1 0 0 0", 3, "wrong size"),
        ("x = 1, y = 1, rule = B3/S23:S4,5\no!", 1, "square board"),
        ("x = 1, y = 1, rule = B3/S23:T4+1,4+1\no!", 1, "cannot read the grid size"),
        ("x = 2, y = 1, rule = Wireworld\nCD!", 2, "state 4"),
        ("[M2]\n#R /2/3\n1 0 3 0 0", 3, "state 3"),
        ("#MCell 4.20\n#GAME Cyclic CA\n#L 3A", 2, "MCell"),
        ("[M2]\n........*$", 2, "8 by 8"),
        ("999999999999o!", 1, "longer than the limit"),
        ("9999999999999999999999bo!", 1, "end of the plane"),
        ("yl144_1_16_afb5f3db909e60548f086e22ee3353ac", 1, "holds no cells"),
        ("xs4_3", 1, "promises"),
    ] {
        let Err(fault) = read(text, None) else { panic!("{text} was read") };
        assert!(fault.line == Some(line) && fault.cause.contains(cause), "{text}: {fault:?}");
    }
}

#[test]
fn whatever_is_passed_over_gets_a_warning() {
    for (text, population, cause) in [
        ("x = 3, y = 1\n3o\nfound on a bus", 3, "not cells"),
        ("x = 3, y = 1\n3 o!", 3, "a space splits"),
        ("x = 3, y = 1\n> 2o!", 2, "\">\" means nothing"),
        (".O.\n.O\nOOO", 5, "this row has 2 cells"),
        ("Title,,\n,,\n1,,1", 2, "read as a row of dead cells"),
        ("x = 1, y = 1, rule = B03/S8:T4,4\no!", 1, "every generation with live and dead cells swapped"),
        ("x = 1, y = 1\no!\nx = 2, y = 1\n2o!", 1, "second pattern"),
        ("a = [[\nbo$o!\n]]\nb = [[\n2o$2o!\n]]", 2, "second pattern"),
        ("0 1\n1 1\n\nNext:\n1 1\n1 1", 3, "second grid"),
    ] {
        let reading = read(text, None).unwrap();
        assert_eq!(reading.grid.population(), population, "{text}");
        assert!(reading.warnings[0].cause.contains(cause), "{text}: {:?}", reading.warnings);
    }
}

#[test]
fn a_remark_on_any_row_gives_the_same_grid_or_a_message() {
    let forms: [(&str, [&str; 2], &str, &str); 14] = [
        ("", ["0", "1"], " ", "\n"),
        ("", ["0", "1"], "", "\n"),
        ("", ["0", "1"], ",", "\n"),
        ("", ["", "1"], ";", "\n"),
        ("", ["0", "1"], "\t", "\n"),
        ("", ["0", "1"], " ", "\n\n"),
        ("", ["false", "true"], " ", "\n"),
        ("", [".", "O"], "", "\n"),
        ("", [".", "*"], " ", "\n"),
        ("My pattern\n", ["-", "X"], "", "\n"),
        ("", [" ", "#"], "", "\n"),
        ("!Name: mine\n", [".", "O"], "", "\n"),
        ("#Life 1.05\n", [".", "O"], "", "\n"),
        ("", ["□", "■"], "", "\n"),
    ];
    let remarks = [
        " <- last row",
        "  a glider",
        " // the top",
        " # row 2",
        "\there it turns",
        " (first)",
        ", the head of the thing",
        " ok",
        " -- see above",
        "; note this well",
        " ! careful",
        " 3 cells are alive here",
        "<-- this one",
        " = head",
    ];
    let (mut random, mut misread) = (Random::new(7), Vec::new());
    for (seed, (title, symbols, gap, line_end)) in (0..).zip(forms.iter().cycle().take(10 * forms.len())) {
        let soup = Grid::soup(random.between(2, 5), random.between(2, 7), 0.6, seed).unwrap();
        let is_trimmed = symbols[0] == "." && seed % 3 == 0;
        let row = |cells: &Vec<bool>| {
            let row = cells.iter().map(|&alive| symbols[usize::from(alive)]).collect::<Vec<_>>().join(gap);
            if is_trimmed && cells.contains(&true) {
                row.trim_end_matches(['.', ' ']).to_owned()
            } else {
                row
            }
        };
        let rows: Vec<String> = soup.rows_in(soup.extent()).unwrap().iter().map(row).collect();
        let facts = |reading: &Reading| (reading.grid.cells().unwrap(), reading.grid.extent());
        let Ok(plain) = read(&format!("{title}{}", rows.join(line_end)), None) else { continue };
        for (index, remark) in (0..rows.len()).flat_map(|index| remarks.map(|remark| (index, remark))) {
            // On a row of nothing but spaces, a remark is all there is to see.
            if rows[index].trim().is_empty() {
                continue;
            }
            let mut remarked = rows.clone();
            remarked[index] += remark;
            let text = format!("{title}{}", remarked.join(line_end));
            let is_silently_wrong =
                |reading: Reading| reading.warnings.is_empty() && facts(&reading) != facts(&plain);
            misread.extend(read(&text, None).is_ok_and(is_silently_wrong).then_some(text));
        }
    }
    assert!(misread.is_empty(), "{} in all: {:#?}", misread.len(), &misread[..misread.len().min(60)]);
}

#[test]
fn a_title_a_footer_or_a_key_that_starts_with_a_cells_symbol_is_no_row() {
    for (above, rows, below, is_doubtful) in [
        ("*** Glider ***\n", ".*.\n..*\n***", "", false),
        ("--- Glider ---\n", "-X-\n--X\nXXX", "\n-- Sam", false),
        ("", "3 3\n-X-\n--X\nXXX", "\n--- end ---", false),
        ("1. Glider\n", ".O.\n..O\nOOO", "\n\nO = alive\n. = dead", false),
        ("", "0 1 0\n0 0 1\n1 1 1", "\n1 = alive\n0 = dead", false),
        ("10 cell row\n", "1111111111", "", false),
        ("## Block\n", "##\n##", "", true),
        ("", "010\n001\n111", "\n100 generations later it is the same", true),
    ] {
        let [titled, plain] = [&format!("{above}{rows}{below}"), rows].map(|text| read(text, None).unwrap());
        assert_eq!(titled.grid.cells().unwrap(), plain.grid.cells().unwrap(), "{above}{below}");
        assert_eq!(!titled.warnings.is_empty(), is_doubtful, "{above}{below}");
    }
    assert!(read("010\n001\n0 = alive", None).is_err_and(|fault| fault.cause.contains("opposite")));
}

#[test]
fn an_option_settles_bare_pairs() {
    let cells = |order, size_line| {
        read("row,col\n5 9\n3, 4", Some(Pairs { order, size_line })).unwrap().grid.cells().unwrap()
    };
    assert_eq!(cells(PairOrder::RowCol, false), [Point::new(3, 4), Point::new(5, 9)]);
    assert_eq!(cells(PairOrder::XY, true), [Point::new(4, 3)]);
}

#[test]
fn bounded_grids_are_placed_as_golly_places_them() {
    assert_eq!(drawn("x = 2, y = 1, rule = B3/S23:T5,2\n2o!"), "board ...../.OO..");
    assert_eq!(drawn("#CXRLE Pos=1,-1\nx = 2, y = 1, rule = b3/s23:p5,2\n2o!"), "board ...OO/.....");
    assert_eq!(drawn("x = 0, y = 0, rule = B3/S23:P3\no!"), "board O../.../...");
}

#[test]
fn what_is_written_reads_back() {
    let mut random = Random::new(3);
    for seed in 0..200 {
        let mut grid =
            Grid::soup(random.between(1, 12), random.between(1, 90), random.fraction(), seed).unwrap();
        grid.set_edge(random.pick(&Edge::NAMES[..6]).unwrap().1).unwrap();
        if seed % 2 == 0 {
            grid = grid
                .on_plane()
                .unwrap()
                .moved(Point::new(random.between(-99, 99), random.between(-99, 99)))
                .unwrap();
        }
        grid.set_rule("B36/S23".parse().unwrap()).unwrap();
        grid.generation = seed % 3 * 5_000_000_000;
        let facts =
            |grid: &Grid| (grid.cells().unwrap(), grid.extent(), grid.edge(), grid.rule(), grid.generation);
        for format in [TextFormat::Rle, TextFormat::Macrocell] {
            assert_eq!(facts(&read(&format.write(&grid).unwrap(), None).unwrap().grid), facts(&grid));
        }
        let others = TextFormat::EXTENSIONS.map(|(_, format)| format.write(&grid).unwrap());
        for text in
            others.into_iter().chain([numbered_table(&grid).unwrap()]).filter(|_| grid.population() > 0)
        {
            let back = read(&text, None).unwrap_or_else(|fault| panic!("{text}\n{fault:?}")).grid;
            assert_eq!(back.shape().unwrap().cells(), grid.shape().unwrap().cells(), "{text}");
        }
    }
}

#[test]
fn the_most_empty_rows_at_the_end_are_not_too_few() {
    assert_eq!(read("x = 2, y = 1\n2o9223372036854775807$", None).unwrap().grid.population(), 2);
}

#[test]
fn an_mcell_file_is_read_onto_the_middle_of_its_board() {
    let text = "#MCell 4.20\n#GAME Generations\n#RULE /2/3\n#BOARD 5x4\n#WRAP 1\n#D A ship\n#L BA$B\n#L A";
    assert_eq!(drawn(text), "board ...../..21./..21./.....");
}

#[test]
fn each_pattern_of_a_file_keeps_its_own_rule_and_line_numbers() {
    let text = "#N one!\nx = 1, y = 1\no!\nand then\n#N two\nx = 2, y = 1, rule = /2/3\nAB!\n\n2o$2o!\n";
    files::write(Path::new("all.rle"), text).unwrap();
    let facts = |reading: &Reading| {
        (reading.grid.population(), reading.grid.rule().states(), reading.comments.concat())
    };
    let found = Vec::from_iter(read_each(Path::new("all.rle")).unwrap().iter().map(facts));
    assert_eq!(found, [(1, 2, "one!".into()), (2, 3, "two".into()), (4, 2, String::new())]);
    files::write(Path::new("all.rle"), text.replace("AB", "AC")).unwrap();
    assert!(read_each(Path::new("all.rle")).err().unwrap().to_string().contains("line 7"));
}

#[test]
fn a_row_of_nothing_but_separators_is_refused() {
    assert!(super::read("0 1\n0 1 0\n: :", None).is_err());
}
