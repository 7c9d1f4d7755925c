use std::rc::Rc;

use super::runner::Runner;
use super::*;
use crate::base::footprint::has_changed;
use crate::base::host;
use crate::base::random::Random;
use crate::script::console::Recording;
use crate::show::Screen;

#[test]
fn cells_know_their_kind_and_their_line() {
    let notebook = Notebook::parse(
        "n",
        "let a = 1;\r\n// %% Intro [Markdown]\n// # Hi\n//\n// it's\n\n//%%\nlet t = `\n// %%\n`;\n",
    );
    let cells: Vec<_> = notebook
        .cells
        .iter()
        .map(|cell| (cell.tag.as_str(), cell.title.as_str(), cell.source.first_line.get()))
        .collect();
    assert_eq!(cells, [("", "", 1), ("markdown", "Intro", 2), ("", "", 7)]);
    assert_eq!((notebook.cells[1].prose().as_str(), notebook.title().as_str()), ("# Hi\n\nit's", "Hi"));
}

#[test]
fn what_is_written_parses_back_into_the_same_cells() {
    let code = |text| Cell::of_code(Source::new("", text));
    let cells = [Cell::of_prose("one\u{2028}two\n%% three"), code("1 /* open"), code("1 + 1")];
    let notebook = Notebook::parse("n", &cells.map(|cell| cell.written()).join("\n"));
    assert_eq!(
        notebook.cells.iter().map(Cell::text).collect::<Vec<_>>(),
        ["one\ntwo\n  %% three", "1 /* open */", "1 + 1"]
    );
    for text in [
        "// %% Intro [markdown]\n// # Hi\n//\n// <terminal>a</terminal><page>b</page>\n\n// %% Sum\n1 + 1\n",
        "print(1);\n",
    ] {
        assert_eq!(Notebook::parse("n", text).written(), text);
    }
}

fn notebook(cells: &[&str]) -> Notebook {
    Notebook::parse("n.rhai", &cells.iter().map(|cell| format!("// %%\n{cell}\n")).collect::<String>())
}

fn seen(console: &Recording, result: Result<(), Failure>) -> Vec<String> {
    let error = result.err().map(|failure| match failure {
        Failure::Error(diagnostic) => diagnostic.render(80),
        other => format!("{other:?}"),
    });
    console.take().iter().map(|output| output.render(Screen::PIPE).unwrap()).chain(error).collect()
}

const SETUP: &str = r#"import "tools" as tools; const N = 8; let total = 0; let add = |x| { total += x };
    let dice = [rng(1), rng(2)]; let bag = #{ items: [1], g: load("glider") }; let counter = tools::counter();
    fn far(g) { g.after(global::N).top } write_file("a.csv", "y,x\n1,2"); 0"#;
const CELLS: [&str; 24] = [
    "add.call(5);",
    "total *= 2;",
    "total = 3;",
    "bag.items[0] = total;",
    "bag = #{ items: [9], g: bag.g };",
    "dice[1].int(1, 999)",
    "dice.map(|die| die.int(1, 9))",
    "push(bag.items, 1); bag.items.push(total); bag.g.step();",
    "counter.call()",
    "let total = total + 1; let total = total + 1; let add = |x| { total += 2 * x };",
    "const N = total % 5 * 4;",
    "const total = 1;",
    "let later = 1;",
    "later += 1; later",
    "ans",
    "let ans = 77; 5",
    "fn far(g) { 1 / (g.generation - 1) }",
    "let grow = || { bag.items.push(0) }; grow.call();",
    r#"write_file("a.csv", `x,y` + "\n" + `${total},0`);"#,
    r#"table(read_csv("a.csv"));"#,
    "table([#{ x: 1, y: 2 }]);",
    "add.call(1); dice[1].float(); let later = 0; throw 1;",
    "print(1 / 2);\n\n// lines\n",
    "print([total, dice[1].int(1, 999), bag.items, far(bag.g), counter.call()]);",
];

#[test]
fn after_any_changes_it_shows_what_running_from_the_top_gives() {
    let (mut random, console) = (Random::new(1), Rc::new(Recording::default()));
    files::write("tools.rhai".as_ref(), "fn counter() { let n = 0; || { n += 1; n } }").unwrap();
    let (mut runner, mut cells) = (Runner::new(console.clone()), vec![SETUP, CELLS[23]]);
    for _ in 0..600 {
        let (place, cell) =
            (random.between(1, cells.len() as i64 - 1) as usize, *random.pick(&CELLS).unwrap());
        match random.between(0, 9) {
            _ if place + 1 == cells.len() => cells.insert(place, cell),
            roll if roll < cells.len() as i64 - 4 => _ = cells.remove(place),
            roll if roll % 2 == 0 => cells[place] = cell,
            _ => cells.insert(place, cell),
        }
        let shown = seen(&console, runner.refresh(&notebook(&cells)));
        // On a thread of its own, which has files of its own.
        let from_the_top = || {
            files::write("tools.rhai".as_ref(), "fn counter() { let n = 0; || { n += 1; n } }").unwrap();
            let fresh = Rc::new(Recording::default());
            seen(&fresh, notebook(&cells).run(&mut Session::new(fresh.clone()), false))
        };
        assert_eq!(
            shown,
            std::thread::scope(|scope| scope.spawn(from_the_top).join().unwrap()),
            "{cells:#?}"
        );
    }
}

/// The clock moves only by sleeping, so it tells which cells have run.
fn seconds_to_refresh(runner: &mut Runner, cells: &[&str]) -> u64 {
    let start = host::get().now();
    _ = runner.refresh(&notebook(cells));
    (host::get().now() - start).as_secs()
}

#[test]
fn a_change_runs_its_cell_and_the_later_ones_and_a_file_runs_what_read_it() {
    let (console, write) =
        (Rc::new(Recording::default()), |name: &str, text: &str| files::write(name.as_ref(), text).unwrap());
    let mut runner = Runner::new(console.clone());
    let mut cells = [
        r#"sleep(100); write_file("own", "1");"#,
        r#"sleep(10); read_file("own") + read_file("data")"#,
        "sleep(1);",
    ];
    assert_eq!((seconds_to_refresh(&mut runner, &cells), has_changed(&runner.inputs())), (110, false));
    write("data", "A");
    assert_eq!((has_changed(&runner.inputs()), seconds_to_refresh(&mut runner, &cells)), (true, 11));
    assert_eq!(seconds_to_refresh(&mut runner, &cells), 0);
    cells[2] = "sleep(2);";
    assert_eq!(seconds_to_refresh(&mut runner, &cells), 2);
    write("data", "B");
    assert_eq!(seconds_to_refresh(&mut runner, &cells), 12);
    write("own", "2");
    assert_eq!((seconds_to_refresh(&mut runner, &cells), has_changed(&runner.inputs())), (112, false));
    console.take();
    let shown = seen(&console, runner.show_with_code(&notebook(&cells), &*console));
    assert_eq!((shown.len(), shown[2].as_str()), (4, "\"1B\""));
}

#[test]
fn it_starts_from_the_top_when_a_change_was_too_large_to_undo() {
    let console = Rc::new(Recording::default());
    let mut runner = Runner::new(console.clone());
    let setup = "sleep(1); let row = []; row.pad(3000, 0); let big = []; big.pad(1500, row);";
    assert_eq!(seconds_to_refresh(&mut runner, &[setup, "big[0][0] = 7;"]), 1);
    assert_eq!(seconds_to_refresh(&mut runner, &[setup, "big[0][0]"]), 1);
    assert_eq!(seen(&console, Ok(())), ["0"]);
}
