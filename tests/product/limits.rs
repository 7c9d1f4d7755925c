//! Huge results work, and what is past a limit is refused without harm.

use std::io::Write;

use crate::support::{Folder, assert_has};

#[test]
fn a_result_too_large_to_list_can_still_be_used() {
    let folder = Folder::new();
    let code = r#"
        let g = load("Gosper gun").after(2**40);
        g.save("g.mc.gz");
        let edited = g;
        edited[-5][-5] = 1;
        print([g.population, g.engine, g.height, g[4][0], load("g.mc.gz") == g, edited == g, (edited - g).cells]);
        print(g.rotated(90).moved(7, -1e12).flipped("left-right").same_shape(g));
        print(g.cropped(0, 0, 9, 36).population < 100);
        print(g);"#;
    let facts = "[183251938004, \"hashlife\", 274877906949, 1, true, false, [(-5, -5)]]\ntrue\ntrue\nO";
    assert_has(&folder.eval(code).ok(), &[facts, "zoomed out"]);
}

#[test]
fn hashlife_gives_the_same_cells_when_memory_is_short() {
    let code = "let g = soup(300, 300, 0.5, 1).on_plane(); g.with_engine(\"hashlife\").after(3000) == \
                g.with_engine(\"tiles\").after(3000)";
    assert_eq!(Folder::new().life(&["eval", code, "--memory", "16"]).ok(), "true\n");
}

#[test]
fn the_prompt_survives_each_limit_with_its_variables() {
    let folder = Folder::new();
    let mut megabyte = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::best());
    megabyte.write_all(&[b'o'; 1 << 20]).unwrap();
    folder.write("bomb.gz", megabyte.finish().unwrap().repeat(3000)).write("self.mc", "[M2]\n4 1 1 1 1\n");
    let full: String = (4..=40).map(|level| format!("{level} {0} {0} {0} {0}\n", level - 3)).collect();
    folder.write("full.mc", format!("[M2]\n**$**$\n{full}"));
    let cases = [
        ("board(1e9, 1e9)", "too many rows or columns"),
        ("board(1e5, 1e5)", "too many cells"),
        ("parse(\"999999999999o!\")", "longer than the limit"),
        ("load(\"bomb.gz\")", "unpacks to more"),
        ("load(\"self.mc\")", "does not come before it"),
        ("load(\"full.mc\")", "too many live cells to count"),
        ("fn f(n) { f(n + 1) } f(0)", "too deeply"),
        ("let items = []; loop { items.push(1); }", "too many items"),
        ("let items = []; loop { items += [1, 2, 3, 4]; }", "too many items"),
        ("let items = [1]; loop { items += items; }", "memory"),
        ("let text = \"x\"; loop { text += text; }", "memory"),
        ("g.after(1e15).cells", "too many live cells to list"),
        ("g.after(1e15).rle()", "macrocell"),
        ("`${g.after(1e15)}`", "too many cells to write out"),
        ("load(\"LWSS\").after(9e18)", "end of the plane"),
        ("load(\"Max\").after(1e12)", "too many live cells to count"),
        ("g.after(9e18).after(9e18)", "too many generations"),
        ("g.step(1e19)", "a number below"),
        ("animate(g, 1e6, \"long.gif\")", "too many generations for a GIF"),
    ];
    let inputs: String = cases.iter().map(|(code, _)| format!("{code}\n")).collect();
    let far_apart = "let far = plane(); far[0][0] = 1; far[1e12][1e12] = 1; print(far)";
    let input = format!("let g = load(\"Gosper gun\")\n{inputs}{far_apart}\n[g.population, g.generation]");
    let ran = if cfg!(target_os = "linux") {
        crate::support::run(
            folder.command("sh").args(["-c", "ulimit -v 2000000; exec \"$0\"", crate::support::LIFE]),
            &input,
        )
    } else {
        folder.piped(&[], &input)
    };
    assert_has(&ran.err.split_whitespace().collect::<Vec<_>>().join(" "), &cases.map(|(_, message)| message));
    assert_has(&ran.out, &["zoomed out: each dot is 12,500,000,001", "[36, 0]"]);
}

#[test]
fn a_step_past_the_memory_budget_leaves_the_grid_as_it_was() {
    let seeds = "let g = plane().with_rule(\"B1/S012345678\"); for n in 0..3000 { g[n * 1000][0] = 1; }";
    let chaos = "let g = soup(4000, 4000, 0.5, 1).on_plane();";
    for (start, engine) in [(seeds, "tiles"), (chaos, "hashlife")] {
        let input = format!("{start}\ng = g.with_engine({engine:?})\ng.step(1e5)\ng.generation");
        let ran = Folder::new().piped(&["--memory", "16"], &input).fails_with("16 MB of memory");
        assert!(ran.out == "0\n" && ran.err.contains("g.step(1e5)"), "{ran:?}");
    }
}

/// Unit tests have one thread, so only here do the bands of a large board run side by side.
#[test]
fn a_board_large_enough_for_threads_runs_as_the_plane_does() {
    let code = "let g = soup(3000, 3000, 0.3, 1); let b = board(3100, 3100); b.place(g, 50, 50); \
                b.after(40).on_plane() == b.on_plane().after(40)";
    assert_eq!(Folder::new().life(&["eval", code]).ok(), "true\n");
}
