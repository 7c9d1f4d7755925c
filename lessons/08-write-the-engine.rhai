// %% [markdown]
// # Write the engine
//
// Until now, `step` has done the work for you. The code that works out each new
// generation is called the **engine**. In this lesson you will write your own,
// from nothing but numbers, arrays and loops. It will do this:

// %%
animate(load("R-pentomino").on_board(10, 20), 30);

// %% [markdown]
// First we need somewhere to keep the cells. One row is an array of 0 and 1. A
// whole board is an array of rows: an **array of arrays**.
//
// `cells[1]` is row 1, so `cells[1][2]` is column 2 of that row. `len` says how
// many items an array has.

// %%
let cells = [
    [0, 1, 0, 0],
    [0, 0, 1, 0],
    [1, 1, 1, 0],
];
print(cells[1]);
print(cells[1][2]);
print(`${cells.len()} rows, ${cells[0].len()} columns`);

// %% [markdown]
// To visit every cell, put one loop inside another. These are **nested loops**.
// The outer one picks a row. The inner one runs all the way along that row, before
// the outer one moves on.

// %%
for r in 0..2 {
    for c in 0..3 {
        print(`row ${r}, column ${c}`);
    }
}

// %% [write] count-alive
// Write `count_alive(cells)`, which gives the number of live cells in an array of
// rows. It must work for any size. For `[[0, 1, 1], [1, 0, 0]]` it gives 3.
//
// `total += 1` is short for `total = total + 1`.

// %% [starter]
fn count_alive(cells) {
    let total = 0;
    for r in 0..cells.len() {
        // go along row r, and add each cell to total
    }
    total
}

// %% [hint]
// The inner loop is `for c in 0..cells[r].len() { ... }`.

// %% [hint]
// A cell is 0 or 1, so you need no `if`. Just add it: `total += cells[r][c];`

// %% [solution]
fn count_alive(cells) {
    let total = 0;
    for r in 0..cells.len() {
        for c in 0..cells[r].len() {
            total += cells[r][c];
        }
    }
    total
}

// %% [check]
for g in [board([[0, 1, 1], [1, 0, 0]]), board(2, 2), soup(3, 6, 0.6, 1), soup(6, 3, 0.6, 2), soup(4, 4, 1, 1)] {
    expect("count_alive", [g.to_array()], g.population);
}

// %% [right]
fn count_alive(rows) { let n = 0; for row in rows { n += row.sum(); } n }

// %% [without] population, population_of, populations, cells
// Add up the cells yourself, with loops.

// %% [wrong]
fn count_alive(cells) { board(cells).population }

// %% [wrong]
fn count_alive(cells) { board(cells).cells.len() }

// %% [wrong]
fn count_alive(cells) { 3 }

// %% [wrong]
fn count_alive(cells) { cells[0].sum() + cells[1].sum() }

// %% [miss]
// Yours acts as if the board were square. `cells.len()` is the number of rows, and
// a row has `cells[r].len()` columns.
fn count_alive(cells) { let n = 0; for r in 0..cells.len() { for c in 0..cells.len() { n += cells[r][c]; } } n }

// %% [miss]
// Yours counts the dead cells too. Add the cell itself, which is 0 or 1.
fn count_alive(cells) { cells.len() * cells[0].len() }

// %% [miss]
// Yours counts only the first row. Is there a `return` inside the loop?
fn count_alive(cells) { cells[0].sum() }

// %% [miss]
// Yours counts only the last row. Set the total to 0 just once, before both loops.
fn count_alive(cells) { cells[-1].sum() }

// %% [miss]
// Yours gives only the last cell. `=` replaces the total, and `+=` adds to it.
fn count_alive(cells) { cells[-1][-1] }

// %% [miss]
// Yours always gives 0. Add each cell to the first `total`, with `+=` and no
// `let`.
fn count_alive(cells) { 0 }

// %% [miss]
// In `for c in cells[r]`, `c` is the cell itself, and not its column. Add `c`, or
// loop over `0..cells[r].len()`.
fn count_alive(cells) { let n = 0; for row in cells { for c in row { n += row[c]; } } n }

// %% [predict] minus-one
// To count a cell's neighbours, you look one place to its left. But for column 0,
// that is column -1.
//
// ```
// let row = [0, 0, 0, 1];
// print(row[-1]);
// ```
//
// Rhai does not stop with an error here. What number does it print?

// %% [hint]
// Try it: type `[10, 20, 30][-1]`.

// %% [solution]
let row = [0, 0, 0, 1];
row[-1]

// %% [wrong]
0

// %% [right]
one

// %% [miss]
// Index 0 is the first item, and Rhai takes -1 to be one step back from it,
// round the other end. Try `[10, 20, 30][-1]`.

// %% [explanation]
// A negative index counts from the end, so `row[-1]` is the **last** item. That is
// a trap. A careless engine sees neighbours on the far side of the board, and
// nothing warns you. Going past the other end, with `row[4]`, is an error.

// %% [write] cell-at
// Our board will have a dead edge. Let one small function look after that, and
// the rest of the engine can forget about it.
//
// Write `cell_at(cells, r, c)`. It gives `cells[r][c]` if that place is on the
// board, and **0 for any place outside**. `return` leaves a function at once.

// %% [starter]
fn cell_at(cells, r, c) {
    if r < 0 { return 0; }
    // there are three more ways to be off the board
    cells[r][c]
}

// %% [hint]
// A place can be above the board, below it, to its left or to its right.

// %% [hint]
// There are `cells.len()` rows, counted from 0. So `r >= cells.len()` is below the
// board. There are `cells[0].len()` columns.

// %% [solution]
fn cell_at(cells, r, c) {
    if r < 0 || r >= cells.len() { return 0; }
    if c < 0 || c >= cells[0].len() { return 0; }
    cells[r][c]
}

// %% [check]
for rows in [[[1, 0, 1], [0, 1, 1]], [[1, 1], [0, 1], [1, 0], [1, 1]]] {
    let g = board(rows).on_plane();
    for r in -2..6 {
        for c in -2..6 {
            expect("cell_at", [rows, r, c], g[r][c]);
        }
    }
}

// %% [right]
fn cell_at(a, r, c) { if r in 0..a.len() && c in 0..a[0].len() { a[r][c] } else { 0 } }

// %% [without] on_plane, plane, parse
// Test `r` and `c` yourself, with `if`.

// %% [wrong]
fn cell_at(cells, r, c) { board(cells).on_plane()[r][c] }

// %% [wrong]
fn cell_at(cells, r, c) { 0 }

// %% [wrong]
fn cell_at(cells, r, c) { if r < 0 || c < 0 || r > cells.len() || c > cells[0].len() { 0 } else { cells[r][c] } }

// %% [miss]
// A negative index counts from the other end. Test for `r < 0` and `c < 0` first.
fn cell_at(cells, r, c) { if r >= cells.len() || c >= cells[0].len() { 0 } else { cells[r][c] } }

// %% [miss]
// Yours acts as if the board were square. It has `cells.len()` rows, but
// `cells[0].len()` columns.
fn cell_at(cells, r, c) { if r < 0 || c < 0 || r >= cells.len() || c >= cells.len() { 0 } else { cells[r][c] } }

// %% [miss]
// Row 0 and column 0 are on the board. Only what is **below** 0 is off it.
fn cell_at(cells, r, c) { if r <= 0 || c <= 0 || r >= cells.len() || c >= cells[0].len() { 0 } else { cells[r][c] } }

// %% [miss]
// Yours leaves out the last row and column. With 2 rows, row 1 is on the board and
// row 2 is off it.
fn cell_at(cells, r, c) { if r < 0 || c < 0 || r >= cells.len() - 1 || c >= cells[0].len() - 1 { 0 } else { cells[r][c] } }

// %% [write] count-neighbors
// Write `count_neighbors(cells, r, c)`. It gives the number of live neighbours of
// the cell in row `r`, column `c`.
//
// Read each cell with your `cell_at(cells, r, c)`, so that places off the board
// count as 0. Take care: the name has the American spelling, with no u.

// %% [starter]
fn count_neighbors(cells, r, c) {
    let total = 0;
    for down in [-1, 0, 1] {
        // look at the three cells in row r + down
    }
    total
}

// %% [hint]
// Put a second loop inside the first: `for across in [-1, 0, 1]`. Add up
// `cell_at(cells, r + down, c + across)`.

// %% [hint]
// Those loops visit nine cells, but a cell is not its own neighbour. Skip the
// middle one, or take it away at the end.

// %% [solution]
fn count_neighbors(cells, r, c) {
    let total = 0;
    for down in [-1, 0, 1] {
        for across in [-1, 0, 1] {
            total += cell_at(cells, r + down, c + across);
        }
    }
    total - cells[r][c]
}

// %% [check]
let glider = load("glider").on_board(3, 3);
expect("count_neighbors", [glider.to_array(), 1, 1], glider.neighbors(1, 1));
require(attempt("count_neighbors", [[[0, 0, 0], [0, 1, 0], [0, 0, 0]], 1, 1]) != 1,
    "Nearly! A live cell that is all alone has no neighbours, but yours gives 1. A cell is not its own neighbour.");
for g in [glider, soup(3, 3, 1, 1), soup(4, 6, 0.5, 3), soup(6, 4, 0.5, 4)] {
    for r in 0..g.rows {
        for c in 0..g.cols {
            expect("count_neighbors", [g.to_array(), r, c], g.neighbors(r, c));
        }
    }
}

// %% [wrong]
fn count_neighbors(cells, r, c) { let n = 0; for i in -1..2 { for j in -1..2 { n += cell_at(cells, r + i, c + j); } } n }

// %% [right]
fn count_neighbors(a, r, c) { let n = 0; for i in r - 1..r + 2 { for j in c - 1..c + 2 { if i != r || j != c { n += cell_at(a, i, j); } } } n }

// %% [without] neighbors, why
// Count them yourself, with loops and `cell_at`.

// %% [wrong]
fn count_neighbors(cells, r, c) { board(cells).neighbours(r, c) }

// %% [wrong]
fn count_neighbors(cells, r, c) { 5 }

// %% [miss]
// Yours misses the four diagonal neighbours.
fn count_neighbors(a, r, c) { cell_at(a, r - 1, c) + cell_at(a, r + 1, c) + cell_at(a, r, c - 1) + cell_at(a, r, c + 1) }

// %% [miss]
// Yours never looks below or to the right. A range leaves out its last number, so
// `-1..1` is only -1 and 0.
fn count_neighbors(a, r, c) { let n = 0; for i in -1..1 { for j in -1..1 { if i != 0 || j != 0 { n += cell_at(a, r + i, c + j); } } } n }

// %% [miss]
// Yours never looks to the right. A range leaves out its last number, so `-1..1`
// is only -1 and 0.
fn count_neighbors(a, r, c) { let n = 0; for i in -1..2 { for j in -1..1 { if i != 0 || j != 0 { n += cell_at(a, r + i, c + j); } } } n }

// %% [miss]
// Yours never looks to the right: `-1..1` is only -1 and 0, since a range leaves
// out its last number. And a cell is not its own neighbour.
fn count_neighbors(a, r, c) { let n = 0; for i in -1..2 { for j in -1..1 { n += cell_at(a, r + i, c + j); } } n }

// %% [miss]
// Yours never looks below or to the right: `-1..1` is only -1 and 0, since a range
// leaves out its last number. And a cell is not its own neighbour.
fn count_neighbors(a, r, c) { let n = 0; for i in -1..1 { for j in -1..1 { n += cell_at(a, r + i, c + j); } } n }

// %% [miss]
// Yours counts only the four corners. Skip a place only when **both** steps are 0;
// to count it, one that is not 0 is enough.
fn count_neighbors(a, r, c) { let n = 0; for i in -1..2 { for j in -1..2 { if i != 0 && j != 0 { n += cell_at(a, r + i, c + j); } } } n }

// %% [miss]
// Yours takes 1 away even when the middle cell is dead. Take away the cell itself.
fn count_neighbors(a, r, c) { let n = 0; for i in -1..2 { for j in -1..2 { if true { n += cell_at(a, r + i, c + j); } } } n - 1 }

// %% [miss]
// Yours gives 0 every time. Add each cell that you read to the count, with
// `total += ...`.
fn count_neighbors(a, r, c) { 0 }

// %% [miss]
// Yours always looks round the top left corner. `down` is only a step, so the row
// to read is `r + down`, and the same goes for the column.
fn count_neighbors(a, r, c) { let n = 0; for i in -1..2 { for j in -1..2 { n += cell_at(a, i, j); } } n - a[r][c] }

// %% [miss]
// Yours always looks round the top left corner. `down` is only a step, so the row
// to read is `r + down`, and the same goes for the column.
fn count_neighbors(a, r, c) { cell_at(a, 0, 1) + cell_at(a, 1, 0) + cell_at(a, 1, 1) }

// %% [miss]
// Yours keeps only the last cell that it reads. `=` replaces the count, and `+=`
// adds to it.
fn count_neighbors(a, r, c) { cell_at(a, r + 1, c + 1) }

// %% [miss]
// Yours keeps only the last cell that it reads. `=` replaces the count, and `+=`
// adds to it.
fn count_neighbors(a, r, c) { cell_at(a, r + 1, c + 1) - a[r][c] }

// %% [miss]
// Yours looks only in column `c`. Each row has three places to look.
fn count_neighbors(a, r, c) { cell_at(a, r - 1, c) + cell_at(a, r, c) + cell_at(a, r + 1, c) }

// %% [markdown]
// The engine must build a new board. Start with an empty array, `[]`, and use
// `push` to add an item to its end. Push cells to make a row, and push rows to
// make a board. This function swaps live cells and dead ones:

// %%
fn opposite(cells) {
    let fresh = [];
    for r in 0..cells.len() {
        let row = [];
        for c in 0..cells[r].len() {
            row.push(1 - cells[r][c]);
        }
        fresh.push(row);
    }
    fresh
}
opposite([[1, 0, 0], [0, 1, 1]])

// %% [write] my-step
// Now the engine. Write `my_step(cells)`, which gives the next generation as a new
// array of rows. Remember: birth on 3, survival on 2 or 3.
//
// Functions that you wrote in earlier lessons are still yours. So if you wrote
// `next(alive, n)` in lesson 2, you can ask `if next(cells[r][c] == 1, n)`.

// %% [starter]
fn my_step(cells) {
    let fresh = [];
    for r in 0..cells.len() {
        let row = [];
        for c in 0..cells[r].len() {
            let n = count_neighbors(cells, r, c);
            row.push(0);   // change this: 1 if it will live
        }
        fresh.push(row);
    }
    fresh
}

// %% [hint]
// With 3 neighbours, a cell will be alive whatever it is now. With 2, it will be
// alive only if `cells[r][c] == 1`.

// %% [hint]
// The shape is `if ... { row.push(1); } else { row.push(0); }`. Join the two ways
// of being alive with `||`.

// %% [solution]
fn my_step(cells) {
    let fresh = [];
    for r in 0..cells.len() {
        let row = [];
        for c in 0..cells[r].len() {
            let n = count_neighbors(cells, r, c);
            let lives = n == 3 || (n == 2 && cells[r][c] == 1);
            if lives { row.push(1); } else { row.push(0); }
        }
        fresh.push(row);
    }
    fresh
}

// %% [check]
for g in [load("blinker").on_board(5, 5), load("glider").on_board(5, 5), soup(4, 7, 0.4, 1), soup(7, 4, 0.6, 2), soup(8, 8, 0.5, 3), soup(8, 8, 0.8, 4), board(1, 1)] {
    expect("my_step", [g.to_array()], g.after(1).to_array());
}
let made = attempt("my_step", [[[1, 1], [1, 0]]]);
require(type_of(made) == "array" && !`${made}`.contains("true"),
    "Nearly! The right cells live, but your rows hold `true` and `false`, which the next step could not add up. Push 1 or 0 instead.");

// %% [right]
fn my_step(cells) { let b = cells; for r in 0..b.len() { for c in 0..b[0].len() { let n = count_neighbors(cells, r, c); if n != 2 { b[r][c] = if n == 3 { 1 } else { 0 }; } } } b }

// %% [without] after, step, settled, neighbors, why, make_move, after_move
// That is the built-in engine, and you are writing your own.

// %% [wrong]
fn my_step(cells) { board(cells).after(1).to_array() }

// %% [wrong]
fn my_step(cells) { let g = board(cells); step(g); g }

// %% [wrong]
fn my_step(cells) { cells }

// %% [wrong]
fn my_step(cells) { let b = cells; for r in 1..b.len() - 1 { for c in 1..b[0].len() - 1 { let n = count_neighbors(cells, r, c); if n != 2 { b[r][c] = if n == 3 { 1 } else { 0 }; } } } b }

// %% [wrong]
fn my_step(cells) { let b = cells; for r in 0..b.len() { for c in 0..b[0].len() { let n = count_neighbors(cells, r, c); b[r][c] = n == 3 || n == 2 && cells[r][c] == 1; } } b }

// %% [miss]
// Yours lets a dead cell be born with 2 neighbours. With 2, only a cell that is
// alive stays so.
fn my_step(cells) { let b = cells; for r in 0..b.len() { for c in 0..b[0].len() { let n = count_neighbors(cells, r, c); b[r][c] = if n == 2 || n == 3 { 1 } else { 0 }; } } b }

// %% [miss]
// Yours counts in a board that it has already begun to change. Count in the old
// one, and put the results in a new one.
fn my_step(cells) { let b = cells; for r in 0..b.len() { for c in 0..b[0].len() { let n = count_neighbors(b, r, c); b[r][c] = if n == 3 || n == 2 && b[r][c] == 1 { 1 } else { 0 }; } } b }

// %% [miss]
// Yours has birth on 3, but a live cell with 2 neighbours must stay too.
fn my_step(cells) { let b = cells; for r in 0..b.len() { for c in 0..b[0].len() { let n = count_neighbors(cells, r, c); b[r][c] = if n == 3 { 1 } else { 0 }; } } b }

// %% [miss]
// In yours no cell is ever born. A dead cell with 3 neighbours comes alive.
fn my_step(cells) { let b = cells; for r in 0..b.len() { for c in 0..b[0].len() { let n = count_neighbors(cells, r, c); b[r][c] = if cells[r][c] == 1 && (n == 2 || n == 3) { 1 } else { 0 }; } } b }

// %% [miss]
// Yours lets a live cell with 3 neighbours die. It survives on 2 **or 3**.
fn my_step(cells) { let b = cells; for r in 0..b.len() { for c in 0..b[0].len() { let n = count_neighbors(cells, r, c); b[r][c] = if n == 3 && cells[r][c] == 0 || n == 2 && cells[r][c] == 1 { 1 } else { 0 }; } } b }

// %% [explanation]
// You have written the Game of Life. It uses **two arrays**: it only reads the old
// one, and only writes the new one.

// %% [markdown]
// `to_array` turns a board into rows. Given a function, `animate` uses it as the
// engine. So this is your `my_step`, running the R-pentomino.

// %% [yours]
let g = load("R-pentomino").on_board(10, 20);
animate(g.to_array(), 30, my_step);

// %% [markdown]
// `board` turns rows back into a board. After 30 generations, does your engine
// agree with the built-in one?

// %% [yours]
let g = load("R-pentomino").on_board(10, 20);
let cells = g.to_array();
for generation in 0..30 { cells = my_step(cells); }
board(cells) == g.after(30)

// %% [markdown]
// A friend thinks that two arrays are a waste. Their engine changes the cells
// **in place**, as it goes along. It looks fine, and a block stays a block.
// But see what it does to a blinker:

// %%
fn hasty_step(cells) {
    for r in 0..cells.len() {
        for c in 0..cells[r].len() {
            let n = count_neighbors(cells, r, c);
            if n == 3 { cells[r][c] = 1; }
            if n < 2 || n > 3 { cells[r][c] = 0; }
        }
    }
    cells
}
board(hasty_step([[0, 0, 0], [1, 1, 1], [0, 0, 0]]))

// %% [write] repair
// Here is your friend's engine under a new name. It should turn a flat blinker
// into an upright one, but it does not. Repair `mended_step`, changing as little
// as you can.

// %% [starter]
fn mended_step(cells) {
    for r in 0..cells.len() {
        for c in 0..cells[r].len() {
            let n = count_neighbors(cells, r, c);
            if n == 3 { cells[r][c] = 1; }
            if n < 2 || n > 3 { cells[r][c] = 0; }
        }
    }
    cells
}

// %% [hint]
// The rules are right. But when it counts the neighbours of a cell in row 1, what
// has already happened to row 0?

// %% [hint]
// It must count in a board that has not been touched. Arrays are copied, just as
// grids are: `let old = cells;` makes a copy that later changes cannot reach.

// %% [hint]
// Make the copy once, before both loops. Then count the neighbours in `old`.

// %% [solution]
fn mended_step(cells) {
    let old = cells;
    for r in 0..cells.len() {
        for c in 0..cells[r].len() {
            let n = count_neighbors(old, r, c);
            if n == 3 { cells[r][c] = 1; }
            if n < 2 || n > 3 { cells[r][c] = 0; }
        }
    }
    cells
}

// %% [check]
let block = load("block").on_board(4, 4).to_array();
if hasty_step(block) != block { throw "the prose is wrong"; }
for g in [load("blinker").on_board(3, 3), soup(4, 7, 0.4, 5), soup(7, 4, 0.6, 6), soup(8, 8, 0.5, 7)] {
    expect("mended_step", [g.to_array()], g.after(1).to_array());
}

// %% [right]
fn mended_step(cells) { let b = cells; for r in 0..b.len() { for c in 0..b[0].len() { let n = count_neighbors(cells, r, c); if n == 3 { b[r][c] = 1; } else if n != 2 { b[r][c] = 0; } } } b }

// %% [without] after, step, settled, neighbors, why, make_move, after_move, my_step
// Mend your friend's engine, and do not swap it for another.

// %% [wrong]
fn mended_step(cells) { my_step(cells) }

// %% [wrong]
fn mended_step(cells) { board(cells).after(1) }

// %% [wrong]
fn mended_step(cells) { [[0, 1, 0], [0, 1, 0], [0, 1, 0]] }

// %% [miss]
// Your copy is made afresh for each row, when the rows above have changed already.
// Make it once, before both loops.
fn mended_step(cells) { for r in 0..cells.len() { let old = cells; for c in 0..cells[r].len() { let n = count_neighbors(old, r, c); if n != 2 { cells[r][c] = if n == 3 { 1 } else { 0 }; } } } cells }

// %% [miss]
// It still counts in the board that it is changing. Count in one that stays as it
// was.
fn mended_step(cells) { hasty_step(cells) }

// %% [explanation]
// All cells must change at the same moment. The hasty engine was counting a
// mixture of two generations: new cells above and to the left, and old ones below
// and to the right.

// %% [build] fool-the-test
// Your friend tested `hasty_step`, the engine that changes cells in place, and saw
// no bug. They must have picked their tests badly.
//
// Draw a **bad test**, which hides the bug: a pattern on which `hasty_step` gives the **right** next
// generation. Still lifes are too easy. Yours must **change** in that one step,
// and must **not die out** in it. Keep it within 12x12.

// %% [hint]
// The bug shows only when a cell that has changed alters the fate of one that is
// visited later.

// %% [hint]
// It gets still lifes right. It also gets a single lonely cell right.

// %% [hint]
// Put both of those in one drawing, well apart.

// %% [solution]
let answer = parse(`
OO....
OO...O
`);

// %% [check]
let answer = in_life(answer);
require(answer.height <= 12 && answer.width <= 12,
    `That is ${answer.height}x${answer.width}. Keep it within 12x12.`);
let g = answer.on_plane().on_board(answer.height + 4, answer.width + 4);
let right = g.after(1);
require(right != g, `That is ${describe(g)}. It must change.`);
require(right.population > 0, "That dies out in one step. Something must be left alive.");
expect_equal(board(hasty_step(g.to_array())), right,
    "That one shows the bug, and you need one that hides it. On the left is what `hasty_step` makes of your pattern.");

// %% [wrong]
OOO

// %% [wrong]
OO
OO

// %% [right]
OO
O.

// %% [wrong]
O

// %% [explanation]
// A wrong program can pass a test. That is why your functions in this lesson were
// tried on many boards, with some random ones among them.

// %% [markdown]
// Your engine is three small functions. `cell_at` knows about the edge,
// `count_neighbors` knows about neighbours, and `my_step` knows the rules.
//
// So each change has one home. To make a torus, you would alter only `cell_at`,
// using `%` as in the last lesson. Try it!
//
// In the next lesson you will turn a few generations into a report to hand in.
