//! The live view and the duel, with keys and a mouse.

use super::Terminal;
use crate::support::Folder;

const UP: &str = "\x1b[A";
const RIGHT: &str = "\x1b[C";

/// What a terminal sends for a button (0 left, 2 right) going down, being dragged, and coming up.
fn drag(button: u8, from: (u16, u16), to: (u16, u16)) -> String {
    let event =
        |code: u8, (row, col): (u16, u16), end: char| format!("\x1b[<{code};{};{}{end}", col + 1, row + 1);
    event(button, from, 'M') + &event(button + 32, to, 'M') + &event(button, to, 'm')
}

fn watching(folder: &Folder, arguments: &str) -> Terminal {
    let mut terminal = Terminal::start(folder, "", &format!("watch {arguments}"));
    terminal.shows("q quit");
    terminal
}

#[test]
fn without_a_terminal_each_says_so_in_one_line() {
    for command in ["watch", "duel"] {
        assert_eq!(Folder::new().life(&[command]).fails_with("needs a terminal").err.lines().count(), 1);
    }
}

#[test]
fn it_steps_back_and_forth_and_changes_its_settings() {
    let folder = Folder::new();
    let mut terminal = watching(&folder, "glider --paused");
    terminal.press("nnn").shows("generation 3 ").press("b").shows("generation 2 ");
    terminal
        .press("+t")
        .shows("paused 20/s")
        .shows("theme ember")
        .press("e")
        .shows("now on a board")
        .press("ee")
        .shows("edge wrap");
    terminal
        .press("kmo")
        .shows("cancer growing, high radiation")
        .press("+++++ ")
        .shows("playing flat out")
        .shows("XXXX");
    terminal
        .press(" k")
        .shows("paused")
        .shows("cancer off")
        .press("c")
        .shows("population 0 ")
        .press("zg")
        .shows("┼───┼");
    terminal
        .press("?")
        .shows("follow the pattern")
        .press(" ")
        .until(|terminal| !terminal.text().contains("follow the pattern"));
    assert_eq!(terminal.press("q").status(), 0);
}

#[test]
fn following_keeps_a_spaceship_in_view() {
    let folder = Folder::new();
    let mut terminal = watching(&folder, "LWSS --paused --follow");
    terminal.press(&"n".repeat(200)).shows("generation 200 ").shows("████████");
}

#[test]
fn the_mouse_draws_without_gaps_and_the_result_can_be_saved() {
    let folder = Folder::new();
    let mut terminal = watching(&folder, "--density 0");
    terminal
        .press(&drag(0, (2, 4), (2, 42)))
        .shows("population 20 ")
        .press(&drag(2, (2, 4), (2, 10)))
        .shows("population 16 ");
    terminal.press("smine\r").shows("Saved mine.rle").press("smine\r").shows("there already");
    assert_eq!(
        folder.eval("let g = load(\"mine.rle\"); [g.rows, g.cols, g.top, g.left, g.width]").ok(),
        "[21, 40, 2, 6, 16]\n"
    );
}

#[test]
fn the_keyboard_draws_and_stamps_and_the_prompt_gets_the_grid_back() {
    let folder = Folder::new();
    let mut terminal = Terminal::start(&folder, "", "");
    terminal.prompts("[1]>").press("let g = watch(board(19, 30))\r").shows("q quit");
    terminal.press(&format!("d{RIGHT}{RIGHT}dd{UP}{UP}\r")).shows("population 4 ");
    terminal.press(&format!("plwss\r{UP}{UP}{UP}{UP}r\r")).shows("population 13 ").press("q").prompts("[2]>");
    terminal.press("g.cropped(0, 0, 6, 30).on_plane().classify()\r").shows("moves 2 down");
}

#[test]
fn a_paused_view_sends_nothing_and_a_step_sends_only_the_change() {
    let folder = Folder::new();
    let mut terminal = watching(&folder, "blinker --paused");
    let whole_frame = terminal.bytes.len();
    terminal.press("n").shows("generation 1 ");
    assert!(
        terminal.bytes.len() - whole_frame < 300,
        "{:?}",
        String::from_utf8_lossy(&terminal.bytes[whole_frame..])
    );
}

#[test]
fn without_colour_cancer_still_shows() {
    let folder = Folder::new();
    let mut terminal =
        Terminal::start(&folder, "NO_COLOR=1", "watch block --odds 1 --growth benign --speed 200");
    terminal.shows("XXXX");
    assert!(!String::from_utf8_lossy(&terminal.bytes).contains("[38;"));
}

#[test]
fn both_survive_a_tiny_window_and_restore_the_terminal_however_they_end() {
    let folder = Folder::new();
    for (command, ending, status) in [
        ("watch", "q", 0),
        ("watch", "\x03", 130),
        ("watch --paused", "", 143),
        ("duel", "q", 0),
        ("duel", "", 143),
    ] {
        let mut terminal = Terminal::start(&folder, "", command);
        terminal.shows("q quit");
        for (rows, cols) in [(2, 2), (3, 7), (7, 20)] {
            let written = terminal.bytes.len();
            terminal
                .resize(rows, cols)
                .press(&format!("?p{UP}"))
                .until(|terminal| terminal.bytes.len() > written);
        }
        terminal.resize(30, 100).shows("q quit");
        assert!(terminal.screen().alternate_screen());
        assert_eq!(
            if ending.is_empty() { terminal.terminate() } else { terminal.press(ending) }.status(),
            status,
            "{command}"
        );
        let screen = terminal.screen();
        assert!(
            !screen.alternate_screen()
                && !screen.hide_cursor()
                && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
                && terminal.echoes()
        );
    }
}

#[test]
fn a_duel_explains_previews_answers_and_undoes() {
    let folder = Folder::new();
    let mut terminal = Terminal::start(&folder, "", "duel --seed 1 --level hard");
    terminal.shows("choose a blue cell").shows("Next: ").shows("q quit");
    let click_on = |terminal: &Terminal, symbol: &str| {
        let mut places = (3..20).flat_map(|row| (0..40).map(move |col| (row, col)));
        let place = places
            .find(|&(row, col)| terminal.screen().cell(row, col).unwrap().contents() == symbol)
            .unwrap();
        drag(0, place, place)
    };
    let [red, blue, empty] = ["█", "▒", "·"].map(|symbol| click_on(&terminal, symbol));
    terminal
        .press(&red)
        .shows("your own cell")
        .press(&empty)
        // The whole of a message that is wider than the window.
        .shows("is empty, so there is nothing to kill")
        .shows("blue cell.")
        .press(&blue)
        .shows("now choose an empty cell")
        .press(&red)
        .shows("is not empty");
    terminal.press(&empty).shows("Last move, by blue").shows("turn 3 of 60").press("u").shows("turn 1 of 60");
    terminal.press(&blue).shows("now choose").press("\r").shows("turn 3 of 60");
}
