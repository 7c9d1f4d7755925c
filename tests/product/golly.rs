//! Golly as a second opinion. These need `bgolly`, so they run only with `--include-ignored`.

use crate::support::{Folder, run};

/// Saves a grid, runs it in both programs, and compares the cells.
fn assert_same_as_golly(folder: &Folder, grid: &str, file: &str, generations: u64) {
    folder.eval(&format!("let g = {grid}; g.generation = 7; g.save({file:?})")).ok();
    let algorithm = if file.ends_with(".mc") { "HashLife" } else { "QuickLife" };
    let golly = run(
        folder.command("bgolly").args([
            "-a",
            algorithm,
            "-m",
            &(7 + generations).to_string(),
            "-o",
            "out.rle",
            file,
        ]),
        "",
    );
    assert_eq!(golly.status, 0, "{golly:?}");
    // Golly crops what it writes, so the comparison is of the live box.
    folder.write("out.rle", folder.read("out.rle").lines().skip(1).collect::<String>().replace('!', "$o!"));
    let code = format!(
        "let ours = plane(); ours.place(load({file:?}).after({generations}), 0, 0);
         let theirs = parse(read_file(\"out.rle\")); theirs = theirs.cropped(0, 0, theirs.top + \
         theirs.height - 1, 1e9);
         let moved = plane(); moved.place(theirs, 0, 0); ours == moved"
    );
    assert_eq!(folder.eval(&code).ok(), "true\n", "{grid} after {generations}");
}

const RULES: [&str; 6] = ["B3/S23", "B36/S23", "B3678/S34678", "B2/S", "B1357/S1357", "B35678/S5678"];

#[test]
#[ignore = "needs bgolly"]
fn boards_run_as_in_golly() {
    let folder = Folder::new();
    for (seed, rule) in RULES.iter().enumerate() {
        for (rows, cols) in [(12, 12), (31, 64), (40, 65), (600, 2000)] {
            for edge in ["wrap", "dead"] {
                assert_same_as_golly(
                    &folder,
                    &format!("soup({rows}, {cols}, 0.4, {seed}).with_rule({rule:?}).with_edge({edge:?})"),
                    "in.rle",
                    37,
                );
            }
        }
    }
}

#[test]
#[ignore = "needs bgolly"]
fn every_engine_runs_the_plane_as_golly_does() {
    let folder = Folder::new();
    for (seed, rule) in RULES.iter().enumerate() {
        let generations = if seed < 3 { 3001 } else { 151 };
        for (engine, file) in [("tiles", "in.rle"), ("hashlife", "in.mc"), ("auto", "in.rle")] {
            let grid = format!("soup(50, 70, 0.4, {seed}).on_plane().moved(-90, -33).with_rule({rule:?})");
            folder
                .eval(&format!(
                    "let g = {grid}; if g.with_engine({engine:?}).after({generations}) != \
                     g.after({generations}) {{ throw 1 }}"
                ))
                .ok();
            assert_same_as_golly(&folder, &grid, file, generations);
        }
    }
}

#[test]
#[ignore = "needs bgolly"]
fn golly_puts_our_files_in_the_same_place() {
    for file in ["in.rle", "in.mc"] {
        let folder = Folder::new();
        folder.eval(&format!("load(\"glider\").moved(-40, 7).save({file:?})")).ok();
        folder.write("script", format!("load {file}\nedges\nquit\n"));
        let golly = run(folder.command("bgolly").args(["-a", "HashLife", "--exec", "script"]), "");
        assert!(golly.out.contains("7 -40 .. 9 -38"), "{golly:?}");
    }
}

/// Through macrocell files, which hold every cell's place and state. `make` ends with the grid.
/// A MAP rule goes in as RLE, since Golly 3.3 runs it upside down from a macrocell file.
fn assert_same_states_as_golly(folder: &Folder, make: &str, algorithm: &str, generations: u64) {
    let saved = folder.eval(&format!(
        "let g = {{ {make} }}; g.save(\"in.mc\"); g.save(\"in.rle\"); g.after({generations}).save(\"ours.rle\"); g.rule"
    ));
    let rule = saved.ok();
    let file = if rule.contains("MAP") { "in.rle" } else { "in.mc" };
    let options = ["-a", algorithm, "-s", "./", "-m", &generations.to_string(), "-o", "out.mc", file];
    let golly = run(folder.command("bgolly").args(options), "");
    assert_eq!(golly.status, 0, "{golly:?}");
    assert_eq!(folder.eval("load(\"out.mc\") == load(\"ours.rle\")").ok(), "true\n", "{make}");
    assert!(
        rule.contains("MAP")
            || folder.read("out.mc").contains(&format!("#R {}", rule.trim().trim_matches('"'))),
        "{rule}"
    );
}

#[test]
#[ignore = "needs bgolly"]
fn random_rules_run_as_in_golly_on_every_surface() {
    const RANDOM_RULE: &str = r#"
        let letters = ["", "ce", "ceaikn", "ceaiknjqry", "ceaiknjqrytwz", "ceaiknjqry", "ceaikn", "ce", ""];
        let shape = r.pick(["", "", "", "H", "V", "MAP"]);
        let sides = ["", ""];
        for side in 0..2 {
            for count in (1 - side)..=(switch shape { "H" => 6, "V" => 4, _ => 8 }) {
                if r.float() < 0.4 { continue; }
                sides[side] += count;
                for letter in letters[count] { if shape == "" && r.float() < 0.5 { sides[side] += letter; } }
            }
        }
        let map = "MAPA";
        for digit in 1..85 { map += r.pick(["A", "B", "Q", "g", "k", "3", "+", "/"]); }
        let rule = if shape == "MAP" { map + if states > 2 { `A/${states}` } else { "A" } }
            else if states > 2 { `${sides[1]}/${sides[0]}/${states}${shape}` }
            else { `B${sides[0]}/S${sides[1]}${shape}` };"#;
    let edges = "none dead wrap wrap+5 wrap-sideways-3 klein klein+1 klein-sideways klein-sideways+1 cross-surface sphere";
    let folder = Folder::new();
    for (seed, edge) in edges.split(' ').cycle().take(66).enumerate() {
        let (states, algorithm) = if seed % 2 == 0 { (2, "HashLife") } else { (3 + seed, "Generations") };
        let (rows, cols) = if edge == "sphere" { (23, 23) } else { (20 + seed % 5 / 4, 66 + seed % 7 / 6) };
        let surface = if edge == "none" { "on_plane()".into() } else { format!("with_edge({edge:?})") };
        let make = format!(
            "let r = rng({seed}); let states = {states}; {RANDOM_RULE} soup({rows}, {cols}, 0.3, {seed}).{surface}.with_rule(rule)"
        );
        assert_same_states_as_golly(&folder, &make, algorithm, 13);
    }
    assert_same_states_as_golly(
        &folder,
        "soup(1, 40, 0.5, 1).on_plane().with_rule(\"W110\")",
        "HashLife",
        50,
    );
}

#[test]
#[ignore = "needs bgolly"]
fn rule_files_run_as_in_golly() {
    let folder = Folder::new();
    let sprinkled = |rule: &str| {
        format!(
            "let g = board(24, 24).with_rule({rule}); let r = rng(1); for n in 0..400 {{ g[r.int(0, 23)][r.int(0, 23)] = r.int(0, g.states - 1); }} g"
        )
    };
    let own =
        "make_rule(4, |cell, around| (cell * around.count(1) + around.northeast) % 4, #{ name: \"Own\" })";
    assert_same_states_as_golly(
        &folder,
        &format!("{}.save(\"Own.rule\"); g.on_plane()", sprinkled(own)),
        "RuleLoader",
        9,
    );
    for (shape, neighbors, symmetries) in [
        (
            "Moore",
            "1,a,a,2,b,0,c,d",
            "none rotate4 rotate8 rotate4reflect rotate8reflect reflect_horizontal permute",
        ),
        ("vonNeumann", "1,a,2,b", "none rotate4 rotate4reflect reflect_horizontal permute"),
        ("hexagonal", "1,a,2,b,0,c", "none rotate2 rotate3 rotate6 rotate6reflect permute"),
        ("oneDimensional", "1,a", "none reflect permute"),
    ] {
        for symmetry in symmetries.split(' ') {
            let variables = String::from_iter("abcde".chars().map(|name| format!("var {name}={{0,1,2}}\n")));
            folder.write("T.rule", format!("@RULE T\n@TABLE\nn_states:3\nneighborhood:{shape}\nsymmetries:{symmetry}\n{variables}e,{neighbors},a\n"));
            assert_same_states_as_golly(&folder, &sprinkled("\"T\""), "RuleLoader", 3);
        }
    }
    for name in ["WireWorld", "Langtons-Ant"] {
        let file = format!("{name}.rule");
        folder
            .write(&file, std::fs::read(std::path::Path::new("/usr/share/golly/Rules").join(&file)).unwrap());
        assert_same_states_as_golly(&folder, &sprinkled(&format!("{name:?}")), "RuleLoader", 20);
    }
}
