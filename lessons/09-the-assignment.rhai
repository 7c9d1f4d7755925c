// %% [markdown]
// # The assignment
//
// A classic piece of homework: run a board for four generations, and hand in a
// report. This code only sets up the board. You will write the report.

// %%
let comb = parse(".O.O.O\nO.O.O.");
let start = board(12, 12).with_edge("infertile");
for r in [1, 4, 8] { start.place(comb, r, 3); }
start.place(parse("OOOOOOOOOO\n...OOOO"), 6, 1);
start.place(parse("O.O.O"), 10, 4);

// %% [markdown]
// Here are the four generations. The edge is infertile, as in many textbooks.

// %%
animate(start, 4);

// %% [markdown]
// The report must look exactly like this, with five tables in all. It is a big
// job, so we will cut it into small functions, and test each one.
//
// ```
// Game of Life
// ---------------
// Name: Ada Lovelace
// Date: 2026-01-15
//
// Original Configuration:
//
//     0  1  2  3  4  5  6  7  8  9 10 11
//  0  0  0  0  0  0  0  0  0  0  0  0  0
//  1  0  0  0  0  1  0  1  0  1  0  0  0
//    (ten more rows, then generations 1 to 4)
// ```

// %% [markdown]
// We will build the whole report as one piece of text, called a **string**. `+`
// joins two strings, and `+=` adds more to the end of one.
//
// `"\n"` is the **newline** character, which ends a line. It works only between
// double quotes, while `${...}` works only between backticks. So join the two.

// %%
let text = "Shopping\n";
for item in ["eggs", "jam"] {
    text += `Buy ${item}` + "\n";
}
print(text);

// %% [write] header
// Write `header(name, date)`. It **gives back** these four lines as one string; it
// does not print them. Every line ends with `"\n"`, even the last. There are 15
// dashes.
//
// ```
// Game of Life
// ---------------
// Name: Ada Lovelace
// Date: 2026-01-15
// ```

// %% [starter]
fn header(name, date) {
    let text = "Game of Life\n---------------\n";
    // add the other two lines
    text
}

// %% [hint]
// The third line is three strings joined: `"Name: " + name + "\n"`.

// %% [hint]
// Add it with `text += ...;`, and then do the same for the date.

// %% [solution]
fn header(name, date) {
    let text = "Game of Life\n---------------\n";
    text += `Name: ${name}` + "\n";
    text += `Date: ${date}` + "\n";
    text
}

// %% [check]
for person in [["Ada Lovelace", "2026-01-15"], ["John Conway", "1970-10-01"]] {
    let right = header(person[0], person[1]);
    let given = attempt("header", person);
    require(!`${given}`.contains("\\n"), "Between backticks, `\\n` is just a backslash and an n. Put it between double quotes.");
    require(`${given}` + "\n" != right, "Nearly! The last line needs a `\"\\n\"` at its end too.");
    expect("header", person, right);
}

// %% [wrong]
fn header(name, date) { "Game of Life\n---------------\nName: " + name + "\nDate: " + date }

// %% [wrong]
fn header(name, date) { `Game of Life\n---------------\nName: ${name}\nDate: ${date}\n` }

// %% [right]
fn header(who, day) { "Game of Life\n---------------\nName: " + who + "\nDate: " + day + "\n" }

// %% [wrong]
fn header(name, date) { print("Game of Life"); }

// %% [miss]
// Yours always has the same name and date. Use the parameters `name` and `date`.
fn header(name, date) { "Game of Life\n---------------\nName: Ada Lovelace\nDate: 2026-01-15\n" }

// %% [explanation]
// You need not type the date. `today()` gives it.

// %% [markdown]
// Now the table. Putting a space before each number is not enough. 10 is wider
// than 9, so the column numbers drift away from their cells.
//
// The cure is to give every number the same **width**, with spaces on its left.
// Backticks turn a number into a string, and `len` counts its characters.

// %%
print(" 8 9 10 11");
print(" 0 1 0 1");
let digits = `${10}`;
digits.len()

// %% [write] padded
// Write `padded(n, width)`. It gives the number `n` as a string, with spaces added
// on the left until it is `width` characters long. A number that is already wide
// enough gets no spaces.
//
// ```
// padded(7, 3)     gives  "  7"
// padded(11, 3)    gives  " 11"
// padded(11, 2)    gives  "11"
// ```

// %% [hint]
// Start with the number as a string, using backticks. Keep it in a variable called
// `text`.

// %% [hint]
// `text = " " + text;` puts one space in front. Do that `while` `text.len()` is
// less than `width`. Then give back `text`.

// %% [solution]
fn padded(n, width) {
    let text = `${n}`;
    while text.len() < width {
        text = " " + text;
    }
    text
}

// %% [check]
for pair in [[7, 3], [11, 3], [11, 2], [0, 2], [5, 1], [123, 6], [1103, 2]] {
    expect("padded", pair, padded(pair[0], pair[1]));
}

// %% [right]
fn padded(n, width) { let s = ""; for i in `${n}`.len()..width { s += " "; } s + n }

// %% [wrong]
fn padded(n, width) { "  " + n }

// %% [wrong]
fn padded(n, width) { if n < 10 { "  " + n } else if width == 3 { " " + n } else { "" + n } }

// %% [miss]
// Your spaces are on the right. `text = " " + text;` puts one on the left.
fn padded(n, width) { let t = `${n}`; while t.len() < width { t += " "; } t }

// %% [miss]
// Yours adds one space at most. `while` goes on until the text is long enough.
fn padded(n, width) { let t = `${n}`; if t.len() < width { " " + t } else { t } }

// %% [miss]
// Yours is one too long. Stop when the length **reaches** `width`.
fn padded(n, width) { let t = `${n}`; while t.len() <= width { t = " " + t; } t }

// %% [miss]
// `width` is the length of the whole text, so the digits count towards it.
fn padded(n, width) { let t = `${n}`; for i in 0..width { t = " " + t; } t }

// %% [predict] line-length
// In the report, each line of a table starts with its row number, padded to a
// width of 2. Then comes each cell, padded to a width of 3.
//
// How many characters long is one line for a 12x12 board? Do not count the
// newline.

// %% [hint]
// There is one row number, and there are twelve cells.

// %% [solution]
start.table().split("\n")[1].len()

// %% [wrong]
36

// %% [right]
let answer = 2 + 12 * 3;

// %% [without] table
// Work this one out. It is a sum.

// %% [miss] 36
// That is the twelve cells. The row number comes first, and takes up room too.

// %% [miss]
// Here is the start of a line, with `_` for each space: `_0__1__0`. That is a
// row number and two cells, in 8 characters.

// %% [right]
2 + 12x3 = 38

// %% [explanation]
// 2 + 12 * 3. The top line is just as long. It has two spaces in place of a row
// number, and then the column numbers. `start.cols` says how many there are.

// %% [reveal]
let line = "  ";
for c in 0..start.cols { line += padded(c, 3); }
print(line);

// %% [write] my-table
// Write `my_table(g)`, which gives any board as a numbered table. Row numbers have
// width 2, cells have width 3, and every line ends with `"\n"`. Use your `padded`.
// The cell in row `r`, column `c` is `g[r][c]`.
//
// ```
//     0  1  2
//  0  0  1  0
//  1  1  1  0
// ```

// %% [starter]
fn my_table(g) {
    let text = "  ";
    for c in 0..g.cols { text += padded(c, 3); }
    text += "\n";
    // now add a line for each of the g.rows rows
    text
}

// %% [hint]
// You need nested loops: `for r in 0..g.rows`, with `for c in 0..g.cols` inside.

// %% [hint]
// For each row, add `padded(r, 2)` before the inner loop and `"\n"` after it.
// Inside it, add `padded(g[r][c], 3)`.

// %% [solution]
fn my_table(g) {
    let text = "  ";
    for c in 0..g.cols { text += padded(c, 3); }
    text += "\n";
    for r in 0..g.rows {
        text += padded(r, 2);
        for c in 0..g.cols { text += padded(g[r][c], 3); }
        text += "\n";
    }
    text
}

// %% [check]
for g in [board([[0, 1, 0], [1, 1, 0]]), soup(3, 12, 0.5, 1), soup(12, 2, 0.5, 2), start] {
    require(`${attempt("my_table", [g])}` != g.table(), "Nearly! The last line needs a `\"\\n\"` at its end too.");
    expect("my_table", [g], g.table() + "\n");
}

// %% [right]
fn my_table(g) { let t = "  "; for c in 0..g.cols { t += padded(c, 3); } for r in 0..g.rows { t += "\n" + padded(r, 2); for c in 0..g.cols { t += "  " + g[r][c]; } } t + "\n" }

// %% [without] table
// That is the function which you are writing.

// %% [wrong]
fn my_table(g) { g.table() + "\n" }

// %% [wrong]
fn my_table(g) { "    0  1  2\n 0  0  1  0\n 1  1  1  0\n" }

// %% [miss]
// Row numbers need `padded` too, since 10 is wider than 9.
fn my_table(g) { let t = "  "; for c in 0..g.cols { t += padded(c, 3); } t += "\n"; for r in 0..g.rows { t += " " + r; for c in 0..g.cols { t += padded(g[r][c], 3); } t += "\n"; } t }

// %% [miss]
// Your rows run together. Add `"\n"` after each row, inside the loop over rows.
fn my_table(g) { let t = "  "; for c in 0..g.cols { t += padded(c, 3); } t += "\n"; for r in 0..g.rows { t += padded(r, 2); for c in 0..g.cols { t += padded(g[r][c], 3); } } t }

// %% [miss]
// Yours ends a line after every cell. Add the `"\n"` after the loop over columns.
fn my_table(g) { let t = "  "; for c in 0..g.cols { t += padded(c, 3); } t += "\n"; for r in 0..g.rows { t += padded(r, 2); for c in 0..g.cols { t += padded(g[r][c], 3) + "\n"; } } t }

// %% [miss]
// Your rows have no numbers. Start each one with `padded(r, 2)`.
fn my_table(g) { let t = "  "; for c in 0..g.cols { t += padded(c, 3); } t += "\n"; for r in 0..g.rows { for c in 0..g.cols { t += padded(g[r][c], 3); } t += "\n"; } t }

// %% [miss]
// Your row numbers have width 3. They need only 2.
fn my_table(g) { let t = "  "; for c in 0..g.cols { t += padded(c, 3); } t += "\n"; for r in 0..g.rows { t += padded(r, 3); for c in 0..g.cols { t += padded(g[r][c], 3); } t += "\n"; } t }

// %% [miss]
// Only your last row is left. `=` replaces the text, and `+=` adds to it.
fn my_table(g) { let r = g.rows - 1; let t = padded(r, 2); for c in 0..g.cols { t += padded(g[r][c], 3); } t + "\n" }

// %% [yours]
print(my_table(start));

// %% [markdown]
// Each table in the report has a title, with an empty line above and below. An
// empty line is just a `"\n"` with nothing before it.
//
// Here is a helper for that. It is yours to use in the next task.

// %%
fn section(title, g) {
    "\n" + title + "\n\n" + my_table(g)
}
print(section("Generation 1:", board([[0, 1, 0], [1, 1, 0]])));

// %% [write] report
// Put it all together. Write `report(name, date, g)`, which gives the header and
// then five sections. The first shows `g` as it is. The others have the titles
// `Generation 1:` to `Generation 4:`, and show `g` after that many steps.

// %% [starter]
fn report(name, date, g) {
    let text = header(name, date);
    text += section("Original Configuration:", g);
    // add the other four sections
    text
}

// %% [hint]
// Use a loop. `for n in 1..5` counts 1, 2, 3, 4.

// %% [hint]
// Build the title with backticks, and do not forget its colon. The board to show
// is `g.after(n)`.

// %% [solution]
fn report(name, date, g) {
    let text = header(name, date);
    text += section("Original Configuration:", g);
    for n in 1..5 {
        text += section(`Generation ${n}:`, g.after(n));
    }
    text
}

// %% [check]
let blinker = load("blinker").on_board(3, 3);
let text = `${attempt("report", ["Ada Lovelace", "2026-01-15", blinker])}`;
require(text.contains("Generation 4") || !text.contains("Generation 3"),
    "Your report stops at generation 3. A range leaves out its last number, so `1..4` counts only 1, 2, 3.");
for given in [["Ada Lovelace", "2026-01-15", blinker], ["Ada Lovelace", "2026-01-15", start], ["John Conway", "1970-10-01", soup(5, 7, 0.4, 1).with_edge("infertile")]] {
    expect("report", given, report(given[0], given[1], given[2]));
}
if report("A", "B", start).split("\n").len() - 1 != 84 { throw "the prose is wrong"; }

// %% [wrong]
fn report(name, date, g) { let t = header(name, date) + section("Original Configuration:", g); for n in 1..4 { t += section(`Generation ${n}:`, g.after(n)); } t }

// %% [right]
fn report(name, date, g) { let t = header(name, date) + section("Original Configuration:", g); for n in 1..=4 { g.step(); t += "\nGeneration " + n + ":\n\n" + my_table(g); } t }

// %% [miss]
// Yours ends after the first section. `section(...)` only gives text, so add each
// one to the report, with `text += section(...)`.
fn report(name, date, g) { header(name, date) + section("Original Configuration:", g) }

// %% [miss]
// Each board in yours is one generation behind its title. Step first, and then add
// the section.
fn report(name, date, g) { let t = header(name, date) + section("Original Configuration:", g); for n in 1..5 { t += section(`Generation ${n}:`, g); g.step(); } t }

// %% [miss]
// Yours shows generations 1, 3, 6 and 10. It changes `g` each time round, so the
// steps add up. Move `g` on by only 1, or leave `g` as it is.
fn report(name, date, g) { let t = header(name, date) + section("Original Configuration:", g); for n in 1..5 { g.step(n); t += section(`Generation ${n}:`, g); } t }

// %% [miss]
// Yours is right for a dead edge, which is all that an array of rows knows. But
// `g` has an edge of its own, and `g.after(n)` keeps to it.
fn report(name, date, g) { let t = header(name, date) + section("Original Configuration:", g); for n in 1..5 { t += section(`Generation ${n}:`, g.with_edge("dead").after(n)); } t }

// %% [miss]
// All your sections show the same board. `g.after(n)` gives the one for generation
// `n`.
fn report(name, date, g) { let t = header(name, date) + section("Original Configuration:", g); for n in 1..5 { t += section(`Generation ${n}:`, g); } t }

// %% [miss]
// Your last four sections all show generation 1. `after` leaves `g` alone, so ask
// for `g.after(n)`.
fn report(name, date, g) { let t = header(name, date) + section("Original Configuration:", g); for n in 1..5 { t += section(`Generation ${n}:`, g.after(1)); } t }

// %% [miss]
// Yours shows generations 2, 4, 6 and 8. It moves on twice: with `step`, and again
// with `after`. Use only one of them.
fn report(name, date, g) { let t = header(name, date) + section("Original Configuration:", g); for n in 1..5 { g.step(); t += section(`Generation ${n}:`, g.after(n)); } t }

// %% [explanation]
// That is 84 lines of report, and every column is straight.

// %% [markdown]
// One job is left: the file. `write_file` takes a file name and a string, and
// saves the string. Take care: it replaces any file that already has that name.
//
// This step is yours. Type this line, with your own name:
//
// ```
// write_file("life_report.txt", report("Your Name", today(), start));
// ```
//
// <terminal>The file appears in the folder where you started `life`. Open it in any editor,</terminal>
// <page>The file appears under Files, at the top of the page. View it there,</page>
// or read it here with `print(read_file("life_report.txt"))`.

// %% [write] first-mistake
// Now be the teacher. A student hands in an array of boards: generation 0,
// generation 1 and so on. Write `first_mistake(boards)`. It gives the number of
// the first board that does **not follow from the one before it**, or -1 if they
// all do.
//
// Two boards are compared with `==`, and each knows its own edge.

// %% [hint]
// Board `n` should be what board `n - 1` becomes after one generation.

// %% [hint]
// Board 0 has nothing before it, so loop with `for n in 1..boards.len()`.
// `return n;` at the first that is wrong, and put -1 after the loop.

// %% [solution]
fn first_mistake(boards) {
    for n in 1..boards.len() {
        if boards[n] != boards[n - 1].after(1) { return n; }
    }
    -1
}

// %% [check]
for item in [[5, [2]], [5, []], [5, [4]], [5, [1, 3]], [8, [6]], [1, []]] {
    let boards = [soup(8, 8, 0.4, item[0] + item[1].len()).with_edge("infertile")];
    for n in 1..item[0] {
        let g = boards[n - 1].after(1);
        if n in item[1] { g[3][4] = 1 - g[3][4]; }
        boards.push(g);
    }
    let slips = if item[1].is_empty() { "no mistake" } else { `a wrong cell in board ${item[1].join(" and in board ")}` };
    expect_equal(attempt("first_mistake", [boards]), first_mistake(boards), `Here the boards went from 0 to ${item[0] - 1}, with ${slips}.`);
}
let flat = load("blinker").on_board(5, 5);
let upright = flat.after(1);
let glider = load("glider").on_board(8, 8);
for item in [
    [[flat, upright, upright], "board 2 was a blinker that had not turned"],
    [[glider, glider.after(1), glider.after(2), glider.after(7)], "board 3 had the right glider in the wrong place"],
] {
    expect_equal(attempt("first_mistake", [item[0]]), first_mistake(item[0]), `Here ${item[1]}. Compare the boards themselves, and not their populations or shapes.`);
}

// %% [right]
fn first_mistake(b) { for (g, n) in b { if g != b[0].after(n) { return n; } } -1 }

// %% [wrong]
fn first_mistake(b) { for n in 1..b.len() { if b[n].population != b[n - 1].after(1).population { return n; } } -1 }

// %% [wrong]
fn first_mistake(b) { for n in 1..b.len() { if !b[n].same_shape(b[n - 1].after(1)) { return n; } } -1 }

// %% [miss]
// Yours gives the last good board. The task asks for the one after it.
fn first_mistake(b) { for n in 0..b.len() - 1 { if b[n].after(1) != b[n + 1] { return n; } } -1 }

// %% [miss]
// Yours gives the **last** mistake. `return` as soon as you find one.
fn first_mistake(b) { let last = -1; for n in 1..b.len() { if b[n] != b[n - 1].after(1) { last = n; } } last }

// %% [miss]
// Yours looks at only five boards. There are `boards.len()` of them.
fn first_mistake(b) { for n in 1..5 { if b[n] != b[n - 1].after(1) { return n; } } -1 }

// %% [miss]
// Yours always gives 0. Board 0 has nothing before it, and `boards[-1]` is the
// last one. Start at 1.
fn first_mistake(b) { for n in 0..b.len() { if b[n] != b[n - 1].after(1) { return n; } } -1 }

// %% [miss]
// Yours always gives -1. Is there a `return -1` inside the loop? It belongs after
// it, once every board has been looked at.
fn first_mistake(boards) { -1 }

// %% [miss]
// Yours finds fault with board 1 every time. Compare a board with what the one
// before it **becomes**, after one generation.
fn first_mistake(b) { if b.len() > 1 { 1 } else { -1 } }

// %% [miss]
// Yours never looks at the last board. A range already leaves out its last number.
fn first_mistake(b) { for n in 1..b.len() - 1 { if b[n] != b[n - 1].after(1) { return n; } } -1 }

// %% [explanation]
// One wrong cell spoils every later board. That is why a marker looks for the
// first.

// %% [build] set-the-homework
// A teacher sets homework too. Draw a starting pattern for next year's class, at most
// 10x10. It will go in the middle of a 12x12 board with an infertile edge.
//
// A good one catches mistakes. All **five tables must differ**, and **the edge
// must matter**: a student who uses a dead edge instead must get a wrong table.

// %% [hint]
// The two edges agree until a cell would be born in the outer ring. So your
// pattern must get close to the ring within four generations.

// %% [hint]
// A drawing 10 cells wide reaches right up to the ring. With a dead edge, three
// live cells in a line along the ring would cause a birth in it.

// %% [solution]
let answer = parse(`
O.........
OO......OO
O.......OO
.......O..
`);

// %% [check]
let answer = in_life(answer);
require(answer.height <= 10 && answer.width <= 10,
    `That is ${answer.height}x${answer.width}. It must fit in 10x10.`);
require(!answer.same_shape(start), "That is this year's homework. Draw a new one.");
let g = answer.on_board(12, 12).with_edge("infertile");
let matters = false;
for n in 1..5 {
    for earlier in 0..n {
        require(g.after(n) != g.after(earlier),
            `Generation ${n} is the same as generation ${earlier}. All five tables must differ.`);
    }
    if g.after(n) != g.with_edge("dead").after(n) { matters = true; }
}
require(matters, "All five tables differ, but a dead edge gives the same five. The edge matters only when a cell in the outer ring has three live neighbours. " +
    if answer.width < 10 && answer.height < 10 { `Dead cells round a drawing do not count, so yours is ${answer.height}x${answer.width}, and sits in the middle. Put live cells in both the first and the tenth column, with three in a line down one of them.` }
    else if answer.width < 10 || answer.height < 10 { `Yours is ${answer.height}x${answer.width}, and is moved to the middle, so only its two ends are next to the ring. Put three live cells in a line along one of those ends.` }
    else { "Try three live cells in a line, along a side that is next to the ring." });

// %% [wrong]
let answer = start;

// %% [wrong]
.O.
..O
OOO

// %% [wrong]
OOO

// %% [wrong]
OOOOOOOOOO

// %% [right]
OO.......O
OO.OO...OO
..OO.....O
...O......

// %% [without] load, soup
// Design this one yourself, a cell at a time.

// %% [wrong]
let answer = soup(10, 10, 0.5, 1);

// %% [explanation]
// Your program can already write the answer sheet:
//
// ```
// let g = answer.on_board(12, 12).with_edge("infertile");
// print(report("Teacher", today(), g));
// ```

// %% [markdown]
// You built a long report from short functions: `header`, `padded`, `my_table`
// and `report`. Each gave back a string instead of printing it. That is why you
// could test them alone, join them up, and send the result to a file.
//
// <terminal>To check a report, leave with `:quit` and type `life check life_report.txt` in
// the terminal.</terminal>
// <page>A report that `write_file` has written is under Files, to read and to download.</page>
//
// From now on, `g.table()` will make such a table for you. In the next lesson,
// four generations will not be nearly enough.
