// %% [markdown]
// # Faster Life
//
// How many cells will this gun have made after a million million generations?
// Your engine from lesson 8 would never finish. By the end of this lesson you
// will have the exact answer.

// %%
let gun = load("Gosper gun");
animate(gun, 60);

// %% [predict] bigger-board
// A simple engine visits every cell of the board, in every generation. You run
// one glider on a 10x10 board. Then you run one glider on a 100x100 board.
//
// How many times as many cells does the engine visit in each generation?

// %% [hint]
// It visits dead cells too. How many cells has each board?

// %% [solution]
(100 * 100) / (10 * 10)

// %% [right]
100

// %% [miss] 10
// The board is 10 times as wide, and 10 times as high as well.

// %% [miss] 10000
// That is how many cells the large board has. How many **times** as many as the
// small one is that?

// %% [miss]
// It visits dead cells too. A 10x10 board has 100 cells. How many has the large
// one?

// %% [right]
100x

// %% [explanation]
// That is a hundred times the work, for the same five live cells. It is a hundred
// times the memory too, and the engine keeps **two** boards: the old and the new.
// We will save memory first, and then time.

// %% [write] next-row
// A row's future depends on just three rows: itself, the one above and the one
// below. Finish `next_row(above, here, below)`, which gives the next generation
// of `here`. Each row is an array of 0 and 1, and places past its ends are dead.

// %% [starter]
fn next_row(above, here, below) {
    let fresh = [];
    for c in 0..here.len() {
        let n = above[c] + below[c];
        // add the three cells on each side
        let lives = n == 3 || (n == 2 && here[c] == 1);
        fresh.push(if lives { 1 } else { 0 });
    }
    fresh
}

// %% [hint]
// The cells to the left are `above[c - 1]`, `here[c - 1]` and `below[c - 1]`.
// When `c` is 0 that index is -1, which is no error: it reads the **last** item.

// %% [hint]
// So add those only if `c > 0`. Add the ones to the right only if
// `c + 1 < here.len()`.

// %% [solution]
fn next_row(above, here, below) {
    let fresh = [];
    for c in 0..here.len() {
        let n = above[c] + below[c];
        for side in [c - 1, c + 1] {
            if side >= 0 && side < here.len() {
                n += above[side] + here[side] + below[side];
            }
        }
        let lives = n == 3 || (n == 2 && here[c] == 1);
        fresh.push(if lives { 1 } else { 0 });
    }
    fresh
}

// %% [check]
let far_end = [0, 0, 0, 1];
let start = attempt("next_row", [far_end, far_end, far_end]);
require(type_of(start) != "array" || start.get(0) != 1,
    "Your first cell counts the cells at the far end of the row. When `c` is 0, " +
    "`c - 1` is -1, and Rhai reads that index as the **last** item.");
for seed in 1..25 {
    let g = soup(3, 3 + seed % 6, 0.45, seed);
    expect("next_row", g.to_array(), g.after(1).to_array()[1]);
}

// %% [wrong]
fn next_row(a, h, b) { let f = []; for c in 0..h.len() { let n = a[c] + b[c] + a[c - 1] + h[c - 1] + b[c - 1]; if c + 1 < h.len() { n += a[c + 1] + h[c + 1] + b[c + 1]; } f.push(if n == 3 || (n == 2 && h[c] == 1) { 1 } else { 0 }); } f }

// %% [right]
fn next_row(a, h, b) { let f = h; for c in 0..h.len() { let n = 0; for k in max(c - 1, 0)..min(c + 2, h.len()) { n += a[k] + h[k] + b[k]; } if n != 4 { f[c] = if n == 3 { 1 } else { 0 }; } } f }

// %% [without] after, step, settled, neighbors, why, make_move, after_move, my_step, mended_step
// That is another engine. Write this one yourself.

// %% [wrong]
fn next_row(a, h, b) { board([a, h, b]).after(1).to_array()[1] }

// %% [wrong]
fn next_row(a, h, b) { h }

// %% [miss]
// Yours counts the cell as its own neighbour.
fn next_row(a, h, b) { let f = []; for c in 0..h.len() { let n = a[c] + h[c] + b[c]; for s in [c - 1, c + 1] { if s >= 0 && s < h.len() { n += a[s] + h[s] + b[s]; } } f.push(if n == 3 || n == 2 && h[c] == 1 { 1 } else { 0 }); } f }

// %% [miss]
// Yours counts the cells on the right only when there are none on the left. Most
// cells have both, so use two separate `if`s, with no `else`.
fn next_row(a, h, b) { let f = []; for c in 0..h.len() { let s = if c > 0 { c - 1 } else { c + 1 }; let n = a[c] + b[c] + a[s] + h[s] + b[s]; f.push(if n == 3 || n == 2 && h[c] == 1 { 1 } else { 0 }); } f }

// %% [miss]
// Yours never counts column 0, which is on the board.
fn next_row(a, h, b) { let f = []; for c in 0..h.len() { let n = a[c] + b[c]; for s in [c - 1, c + 1] { if s > 0 && s < h.len() { n += a[s] + h[s] + b[s]; } } f.push(if n == 3 || n == 2 && h[c] == 1 { 1 } else { 0 }); } f }

// %% [miss]
// Yours never counts the last column, which is on the board.
fn next_row(a, h, b) { let f = []; for c in 0..h.len() { let n = a[c] + b[c]; for s in [c - 1, c + 1] { if s >= 0 && s < h.len() - 1 { n += a[s] + h[s] + b[s]; } } f.push(if n == 3 || n == 2 && h[c] == 1 { 1 } else { 0 }); } f }

// %% [markdown]
// In lesson 8, changing a board in place went wrong. Each row needed the **old**
// row above it, and that had already been written over.
//
// But we need not copy the whole board to mend that. Going down the board, the
// rows below are still old. Rows far above are never needed again.
//
// ```
// row 0   new   finished with
// row 1   new   its old cells are saved in `above`
// row 2   <--   being written; its old cells are saved in `here`
// row 3   old   not touched yet
// ```
//
// A spare row like this is called a **line buffer**. Two are enough, however tall
// the board is.

// %% [write] two-buffers
// Finish `buffer_step(cells)`. It gives the next generation of an array of rows,
// with a dead edge. It should write over `cells` row by row, and keep old cells
// only in the two buffers, `above` and `here`.

// %% [starter]
fn buffer_step(cells) {
    let dead = [];
    dead.pad(cells[0].len(), 0);   // a row of zeros
    let above = dead;
    for r in 0..cells.len() {
        let here = cells[r];
        let below = dead;
        if r + 1 < cells.len() { below = cells[r + 1]; }
        // write row r, and get `above` ready for the next
    }
    cells
}

// %% [hint]
// Your `next_row(above, here, below)` gives the new `cells[r]`.

// %% [hint]
// The next row needs the **old** row r above it. Which variable still holds that?

// %% [solution]
fn buffer_step(cells) {
    let dead = [];
    dead.pad(cells[0].len(), 0);
    let above = dead;
    for r in 0..cells.len() {
        let here = cells[r];
        let below = if r + 1 < cells.len() { cells[r + 1] } else { dead };
        cells[r] = next_row(above, here, below);
        above = here;
    }
    cells
}

// %% [check]
for g in [load("blinker").on_board(3, 3), load("glider").on_board(5, 5), soup(4, 7, 0.4, 1), soup(8, 5, 0.5, 2), soup(1, 5, 1, 3)] {
    expect("buffer_step", [g.to_array()], g.after(1).to_array());
}
// A board of 30 rows is 210 items, and each buffer is 7.
require(effort("buffer_step", [soup(30, 6, 0.4, 4).to_array()]).items < 350,
    "That is the right result, but it keeps a second whole board. Write over `cells` itself, and keep only the old row above and the old row that you are on.");

// %% [wrong]
fn buffer_step(cells) { let z = []; z.pad(cells[0].len(), 0); let old = cells; for r in 0..cells.len() { cells[r] = next_row(if r > 0 { old[r - 1] } else { z }, old[r], old.get(r + 1) ?? z); } cells }

// %% [wrong]
fn buffer_step(cells) { let z = []; z.pad(cells[0].len(), 0); let fresh = []; for r in 0..cells.len() { fresh.push(next_row(if r > 0 { cells[r - 1] } else { z }, cells[r], cells.get(r + 1) ?? z)); } return fresh; }

// %% [right]
fn buffer_step(b) { let z = []; z.pad(b[0].len(), 0); let waiting = z; for r in 0..b.len() { let f = next_row(if r > 0 { b[r - 1] } else { z }, b[r], b.get(r + 1) ?? z); if r > 0 { b[r - 1] = waiting; } waiting = f; } b[-1] = waiting; b }

// %% [without] after, step, settled, neighbors, why, make_move, after_move, my_step, mended_step
// That is another engine. Write this one yourself.

// %% [wrong]
fn buffer_step(cells) { board(cells).after(1).to_array() }

// %% [wrong]
fn buffer_step(cells) { cells }

// %% [miss]
// Your `above` is the row that has just been written over. It must be that row as
// it **was**.
fn buffer_step(cells) { let z = []; z.pad(cells[0].len(), 0); let a = z; for r in 0..cells.len() { cells[r] = next_row(a, cells[r], cells.get(r + 1) ?? z); a = cells[r]; } cells }

// %% [miss]
// Your `above` stays dead all the way down. After each row, the old `here` becomes
// `above`.
fn buffer_step(cells) { let z = []; z.pad(cells[0].len(), 0); for r in 0..cells.len() { cells[r] = next_row(z, cells[r], cells.get(r + 1) ?? z); } cells }

// %% [miss]
// Your `above` is the same row as `here`. Work out the new row first, and set
// `above` **after** that.
fn buffer_step(cells) { let z = []; z.pad(cells[0].len(), 0); for r in 0..cells.len() { cells[r] = next_row(cells[r], cells[r], cells.get(r + 1) ?? z); } cells }

// %% [explanation]
// One board and two rows, in place of two boards. (Rhai copies an array when a
// function changes it. Java or Python would not.) But this engine still visits
// every cell, even in empty space.

// %% [markdown]
// To save time, throw the board away. Keep only a list of the **live cells'
// coordinates**. A glider is then five pairs of numbers, wherever it flies.

// %%
fn live_list(g) {
    let live = [];
    for cell in g.cells { live.push([cell.row, cell.col]); }
    live
}
live_list(load("glider"))

// %% [markdown]
// With no board, where do we keep neighbour counts? In a map. The names in a
// map are called its **keys**. `#{}` is an empty map, and `in` asks if a
// key is there. A key must be given a value before you can add to it. Keys are
// text, so these two helpers convert a place.

// %%
fn to_key(r, c) { `${r},${c}` }
fn from_key(key) {
    let parts = key.split(",");
    [parse_int(parts[0]), parse_int(parts[1])]
}
let counts = #{};
counts[to_key(2, -5)] = 1;
counts[to_key(2, -5)] += 1;
print(counts);
print(to_key(0, 0) in counts);
for key in counts.keys() { print(from_key(key)); }

// %% [write] tally
// Now turn the counting round. Each live cell **adds 1 to each of its eight
// neighbours**. Places far from any live cell are never visited.
//
// Finish `tally(live)`. It takes a list of `[row, col]` pairs, and gives a map
// from each place's key to its number of live neighbours.

// %% [starter]
fn tally(live) {
    let counts = #{};
    for cell in live {
        for down in [-1, 0, 1] {
            for across in [-1, 0, 1] {
                let key = to_key(cell[0] + down, cell[1] + across);
                // add 1, unless it is the cell itself
            }
        }
    }
    counts
}

// %% [hint]
// It is a neighbour if `down != 0 || across != 0`.

// %% [hint]
// You cannot add to a key that is not there yet. If `key in counts`, add 1.
// Otherwise, set `counts[key] = 1`.

// %% [solution]
fn tally(live) {
    let counts = #{};
    for cell in live {
        for down in [-1, 0, 1] {
            for across in [-1, 0, 1] {
                let key = to_key(cell[0] + down, cell[1] + across);
                if down != 0 || across != 0 {
                    if key in counts { counts[key] += 1; }
                    else { counts[key] = 1; }
                }
            }
        }
    }
    counts
}

// %% [check]
for g in [parse("O"), load("blinker"), load("glider").moved(-7, 20), load("beacon"), plane()] {
    let live = live_list(g);
    let given = attempt("tally", [live]);
    require(type_of(given) == "map", "`tally` must give a map. End it with `counts`.");
    require(given.keys().all(|key| key.contains(",")), "`counts.key` means the entry that is called \"key\". For the text in the variable, write `counts[key]`.");
    let right = tally(live);
    for key in right.keys() + given.keys() {
        let theirs = given.get(key) ?? 0;
        let ours = right.get(key) ?? 0;
        require(theirs == ours, `For the live cells ${live}, the count at "${key}" should be ${ours}. Yours is ${theirs}.`);
    }
}

// %% [right]
fn tally(live) { let m = #{}; for p in live { for i in -1..2 { for j in -1..2 { let k = to_key(p[0] + i, p[1] + j); m[k] = (m.get(k) ?? 0) + 1; } } m[to_key(p[0], p[1])] -= 1; } m }

// %% [without] neighbors, why
// Let each live cell add 1 to its neighbours instead.

// %% [wrong]
fn tally(live) { #{} }

// %% [miss]
// Each cell of yours adds 1 to itself too. Skip the place where `down` and
// `across` are both 0.
fn tally(live) { let m = #{}; for p in live { for i in -1..2 { for j in -1..2 { let k = to_key(p[0] + i, p[1] + j); m[k] = (m.get(k) ?? 0) + 1; } } } m }

// %% [miss]
// Yours adds only to the four corners. Skip a place only when **both** steps are
// 0.
fn tally(live) { let m = #{}; for p in live { for i in -1..2 { for j in -1..2 { if i != 0 && j != 0 { let k = to_key(p[0] + i, p[1] + j); m[k] = (m.get(k) ?? 0) + 1; } } } } m }

// %% [miss]
// Your counts never get past 1. If the key is there already, add 1 to it.
fn tally(live) { let m = #{}; for p in live { for i in -1..2 { for j in -1..2 { if i != 0 || j != 0 { m[to_key(p[0] + i, p[1] + j)] = 1; } } } } m }

// %% [write] list-step
// Finish `list_step(live)`. It takes a list of `[row, col]` pairs, and gives the
// list for the next generation, in any order. Only places in the tally can be
// alive next time.

// %% [starter]
fn list_step(live) {
    let alive = #{};   // quicker to search than a list
    for cell in live { alive[to_key(cell[0], cell[1])] = true; }
    let counts = tally(live);
    let fresh = [];
    for key in counts.keys() {
        // push from_key(key) if this place will be alive
    }
    fresh
}

// %% [hint]
// `counts[key]` is the number of neighbours. `key in alive` says whether the cell
// is alive now.

// %% [hint]
// It will be alive if it has 3 neighbours, or if it has 2 and is alive now.

// %% [solution]
fn list_step(live) {
    let alive = #{};
    for cell in live { alive[to_key(cell[0], cell[1])] = true; }
    let counts = tally(live);
    let fresh = [];
    for key in counts.keys() {
        let n = counts[key];
        if n == 3 || (n == 2 && key in alive) {
            fresh.push(from_key(key));
        }
    }
    fresh
}

// %% [check]
for g in [load("blinker"), load("glider").moved(-1000000, 500), parse("O"), soup(6, 7, 0.5, 2).on_plane(), plane()] {
    let live = live_list(g);
    let given = attempt("list_step", [live]);
    require(type_of(given) == "array", "`list_step` must give an array of `[row, col]` pairs.");
    let right = live_list(g.after(1));
    for cell in given {
        require(type_of(cell) == "array" && cell.len() == 2, `Your list holds ${cell}, which is not a [row, col] pair. Use from_key to turn a key into one.`);
        require(right.contains(cell), `Starting from ${live}, your list has ${cell}. That cell should be dead.`);
    }
    for cell in right {
        require(given.contains(cell), `Starting from ${live}, the cell ${cell} should be alive. It is not in your list.`);
    }
    require(given.len() == right.len(), "Your list has the right cells, but some appear more than once.");
}

// %% [right]
fn list_step(live) { let t = tally(live); let f = live.filter(|p| t.get(to_key(p[0], p[1])) == 2); for k in t.keys() { if t[k] == 3 { f.push(from_key(k)); } } f }

// %% [without] after, step, settled, neighbors, why, make_move, after_move, my_step, mended_step
// That is another engine. Write this one yourself.

// %% [wrong]
fn list_step(live) { let g = plane(); for p in live { g[p[0]][p[1]] = 1; } live_list(g.after(1)) }

// %% [wrong]
fn list_step(live) { live }

// %% [miss]
// Yours lets a cell be born with 2 neighbours. With 2, it must be alive already.
fn list_step(live) { let t = tally(live); let f = []; for k in t.keys() { if t[k] == 2 || t[k] == 3 { f.push(from_key(k)); } } f }

// %% [miss]
// Yours keeps only cells with 3 neighbours. A live cell with 2 stays as well; look
// for its key in `alive`.
fn list_step(live) { let t = tally(live); t.keys().filter(|k| t[k] == 3).map(|k| from_key(k)) }

// %% [miss]
// `append` adds the two numbers one by one. `push` adds the pair as one item.
fn list_step(live) { let t = tally(live); let f = []; for k in t.keys() { if t[k] == 3 || t[k] == 2 && from_key(k) in live { f.append(from_key(k)); } } f }

// %% [explanation]
// This engine has no edge at all. Its work depends on how many cells are alive,
// and not on how far apart they are.

// %% [markdown]
// Time for a race. `timestamp()` starts a stopwatch, and `elapsed` reads it in
// seconds. A microsecond is a millionth of a second, and `1e6` is a million. The
// computer may be busy with something else, so each engine gets three tries.

// %%
fn race(g) {
    let cells = g.to_array();
    let live = live_list(g);
    let buffers = [];
    let list = [];
    for turn in 0..3 {
        let clock = timestamp();
        buffer_step(cells);
        buffers.push(clock.elapsed * 1e6);
        clock = timestamp();
        list_step(live);
        list.push(clock.elapsed * 1e6);
    }
    print(`  buffers: ${buffers.min().to_int()} microseconds`);
    print(`  list:    ${list.min().to_int()} microseconds`);
}

// %% [predict] lone-glider
// You have two engines. The **buffers** visit every cell of the board. The
// **list** visits only the live cells and their neighbours.
//
// Which is quicker for one glider on a 32x32 board? Type "buffers" or "list".

// %% [hint]
// The board has 1,024 cells. How many does the list have to think about?

// %% [solution]
"list"

// %% [wrong]
list or buffers

// %% [right]
the list

// %% [miss] buffers
// The buffers visit all 1,024 cells. The list visits 5 live cells, and the 8
// neighbours of each.

// %% [explanation]
// Here is one generation of each of your engines. Then the same race, with the
// board half full.

// %% [yours]
print("One glider");
race(load("glider").on_board(32, 32));
print("A crowd");
race(soup(32, 32, 0.5, 1));

// %% [markdown]
// Times differ from run to run, so try `race` yourself. The buffers visit every
// cell, whatever the pattern. The list pays for every live cell. **Which is best
// depends on the pattern.**
//
// But both work on one cell at a time, and a computer can do better than that. It
// keeps every whole number as 64 **bits**, each 0 or 1. So one number can hold a
// whole row of cells. `0b` starts a number that is written in bits.

// %%
fn show_bits(row) {
    let text = "";
    for place in range(7, -1, -1) { text += (row >> place) & 1; }
    print(text);
}
let row = 0b00011100;
print(row);
show_bits(row);

// %% [markdown]
// These signs work on every bit of a number at once, as fast as on one.
//
// | Code | Each bit of the result is 1 where |
// |---|---|
// | `a & b` | both are 1 |
// | `a \| b` | at least one is 1 |
// | `a ^ b` | exactly one is 1 |
// | `a << 1` | the bit to its right in `a` is 1 |
// | `a >> 1` | the bit to its left in `a` is 1 |

// %%
show_bits(row);
show_bits(row << 1);
show_bits(row >> 1);

// %% [predict] both-sides
// `row << 1` slides the row to the left, so each cell now sees its right-hand
// neighbour. `row >> 1` does the same for the left-hand one.
//
// ```
// let row = 0b01011100;
// show_bits((row << 1) & (row >> 1));
// ```
//
// That marks the cells which have a live neighbour on **both** sides. How many
// 1s does it show?

// %% [hint]
// Write the row out as `. O . O O O . .` and look at each place, dead ones too.

// %% [solution]
let bits = (0b01011100 << 1) & (0b01011100 >> 1);
let ones = 0;
for place in 0..8 { ones += (bits >> place) & 1; }
ones

// %% [miss] 1
// The middle of the three is one. But a dead cell can have a live neighbour on
// each side too.

// %% [miss]
// Here are the two slid rows. In how many columns do both have a 1?
show_bits(0b01011100 << 1);
show_bits(0b01011100 >> 1);

// %% [miss] 101000
// You have worked out the bits, but the question is how many of them are 1.

// %% [explanation]
// Three operations asked that question of every cell in the row, with no loop.

// %% [write] count-with-bits
// Now count in every column at once. `at_least(rows)` takes an array of numbers.
// It gives `[one, two, three, four]`, where `two` has a 1 in each column in
// which **at least two** of the rows have a 1, and so on.
//
// A column has reached two if it already had, **or** if it had reached one
// **and** this row has a 1 there. Finish the function, with no loop over the
// columns.

// %% [starter]
fn at_least(rows) {
    let one = 0; let two = 0; let three = 0; let four = 0;
    for row in rows {
        // bring `four` and then `three` up to date here
        two = two | (one & row);
        one = one | row;
    }
    [one, two, three, four]
}

// %% [hint]
// The line for `three` is like the line for `two`, with each name moved up by
// one.

// %% [hint]
// The order matters. `three` must look at `two` before this row has changed it,
// so go from `four` down to `one`.

// %% [solution]
fn at_least(rows) {
    let one = 0; let two = 0; let three = 0; let four = 0;
    for row in rows {
        four = four | (three & row);
        three = three | (two & row);
        two = two | (one & row);
        one = one | row;
    }
    [one, two, three, four]
}

// %% [check]
let dice = rng(1);
let cases = [[0b0111, 0b0011, 0b0001], [0b1111, 0b0111, 0b0011, 0b0001], [0b1, 0b1], []];
for count in [5, 8, 8] {
    let rows = [];
    for i in 0..count { rows.push(dice.int(0, 2 ** 60)); }
    cases.push(rows);
}
for rows in cases {
    let given = attempt("at_least", [rows]);
    require(type_of(given) == "array" && given.len() == 4 && given.all(|n| type_of(n) == "i64"), "It must give four numbers: `[one, two, three, four]`.");
    for (name, i) in ["one", "two", "three", "four"] {
        let right = at_least(rows)[i];
        require(given[i] == right,
            `For the rows [${rows.map(|row| "0b" + row.to_binary()).join(", ")}], your **${name}** is 0b${given[i].to_binary()}. It should be 0b${right.to_binary()}.`);
    }
}
require(effort("at_least", [cases[-1]]).statements < 200, "Right, but that goes through the columns one at a time. Use `&` and `|` on whole rows.");

// %% [wrong]
fn at_least(rows) { [7, 3, 1, 0] }

// %% [wrong]
fn at_least(rows) { let all = [0, 0, 0, 0]; for c in 0..62 { let n = 0; for x in rows { n += (x >> c) & 1; } for k in 0..min(n, 4) { all[k] += 1 << c; } } all }

// %% [right]
fn at_least(rows) { let n = [-1, 0, 0, 0, 0]; for x in rows { for k in [4, 3, 2, 1] { n[k] |= n[k - 1] & x; } } n.extract(1) }

// %% [miss]
// Yours counts a row several times over. `two` must use `one` as it was **before**
// this row, so work from `four` down to `one`.
fn at_least(rows) { let a = 0; let b = 0; let c = 0; let d = 0; for x in rows { a |= x; b |= a & x; c |= b & x; d |= c & x; } [a, b, c, d] }

// %% [miss]
// Your `four` uses a `three` that has counted this row already. Work out `four`
// first.
fn at_least(rows) { let a = 0; let b = 0; let c = 0; let d = 0; for x in rows { c |= b & x; d |= c & x; b |= a & x; a |= x; } [a, b, c, d] }

// %% [miss]
// Your `three` and `four` forget the columns that had got there already. Keep those
// with `|`, as the line for `two` does.
fn at_least(rows) { let a = 0; let b = 0; let c = 0; let d = 0; for x in rows { d = c & x; c = b & x; b |= a & x; a |= x; } [a, b, c, d] }

// %% [miss]
// Yours joins rows of bits with `+`, which carries into the next column. For "or",
// write `|`.
fn at_least(rows) { let a = 0; let b = 0; let c = 0; let d = 0; for x in rows { d += c & x; c += b & x; b |= a & x; a |= x; } [a, b, c, d] }

// %% [write] bit-row
// Finish `bit_row(above, here, below)`. It does the job of `next_row`, but each
// row is one number, and so is the result.
//
// A cell lives if it has at least three neighbours, or has at least two and is
// alive now. But take out those that have at least four: `a - (a & b)` is `a`
// without the 1s of `b`.

// %% [starter]
fn bit_row(above, here, below) {
    let counts = at_least([
        above << 1, above, above >> 1,
        // the other five neighbours go here
    ]);
    let two = counts[1];
    let three = counts[2];
    let four = counts[3];
    three   // what about survival, and overcrowding?
}

// %% [hint]
// `below` gives three neighbours, just as `above` does. `here` gives only two,
// since a cell is not its own neighbour.

// %% [hint]
// The cells with enough neighbours are `three | (two & here)`. Keep that in a
// variable, and then take out the 1s of `four`.

// %% [solution]
fn bit_row(above, here, below) {
    let counts = at_least([
        above << 1, above, above >> 1,
        here << 1, here >> 1,
        below << 1, below, below >> 1,
    ]);
    let enough = counts[2] | (counts[1] & here);
    enough - (enough & counts[3])
}

// %% [check]
// Each row has a dead cell at both ends, so the edge cannot matter.
let number = |cells| cells.reduce(|sum, cell| 2 * sum + cell, 0);
let rows = [];
for seed in 1..30 {
    let g = soup(3, if seed < 20 { 6 } else { 58 }, 0.5, seed).to_array().map(|row| [0] + row + [0]);
    rows = g.map(number);
    let given = attempt("bit_row", rows);
    require(type_of(given) == "i64" && given >= 0, "It must give one number, which holds the new row as its bits.");
    let right = board(g).after(1).to_array()[1];
    let yours = right.map(|cell, i| (given >> (right.len() - 1 - i)) & 1);
    require(given == number.call(right), ["That is not the next row.\n\n```", `above  ${g[0].join("")}`, `here   ${g[1].join("")}`,
        `below  ${g[2].join("")}`, "", `yours  ${yours.join("")}`, `right  ${right.join("")}`, "```"].join("\n"));
}
require(effort("bit_row", rows).statements < 250, "Right, but that goes through the cells one at a time. Work on whole rows.");

// %% [without] after, step, settled, neighbors, why, make_move, after_move, my_step, mended_step, next_row
// That is another engine. Write this one yourself.

// %% [wrong]
fn bit_row(a, h, b) { h }

// %% [wrong]
fn bit_row(a, h, b) { let n = at_least([a << 1, a, a >> 1, h << 1, h, h >> 1, b << 1, b, b >> 1]); (n[2] | (n[1] & h)) ^ n[3] }

// %% [wrong]
fn bit_row(a, h, b) { let f = 0; for c in 1..60 { let n = 0; for x in [a, h, b] { for k in -1..2 { n += (x >> (c + k)) & 1; } } if n == 3 || n == 4 && (h >> c) & 1 == 1 { f += 1 << c; } } f }

// %% [right]
fn bit_row(a, h, b) { let n = at_least([a << 1, a, a >> 1, h << 1, h >> 1, b << 1, b, b >> 1]); (n[2] | (n[1] & h)) ^ n[3] }

// %% [miss]
// Yours keeps the cells that have four neighbours or more. Take those out.
fn bit_row(a, h, b) { let n = at_least([a << 1, a, a >> 1, h << 1, h >> 1, b << 1, b, b >> 1]); n[2] | (n[1] & h) }

// %% [miss]
// `-` is worked out before `|`, and it borrows from other bits. Put the cells with
// enough neighbours in a variable `a` first, and then use `a - (a & four)`.
fn bit_row(a, h, b) { let n = at_least([a << 1, a, a >> 1, h << 1, h >> 1, b << 1, b, b >> 1]); n[2] | (n[1] & h) - n[3] }

// %% [miss]
// Yours always gives 0. `-` is worked out before `&`, so `a - (a & four)` needs its
// brackets.
fn bit_row(a, h, b) { 0 }

// %% [miss]
// Yours counts each cell as its own neighbour. Of `here`, only the two slid rows
// belong in the list.
fn bit_row(a, h, b) { let n = at_least([a << 1, a, a >> 1, h << 1, h, h >> 1, b << 1, b, b >> 1]); let e = n[2] | (n[1] & h); e - (e & n[3]) }

// %% [miss]
// Yours joins two rows of bits with `+`, which carries into the next column. For
// "or", write `|`.
fn bit_row(a, h, b) { let n = at_least([a << 1, a, a >> 1, h << 1, h >> 1, b << 1, b, b >> 1]); let e = n[2] + (n[1] & h); e - (e & n[3]) }

// %% [explanation]
// That is about sixty operations for a row of sixty cells. Here are your two
// ways of working out such a row, a thousand times each.

// %% [yours]
let rows = soup(3, 60, 0.5, 1).to_array();
let clock = timestamp();
for i in 0..1000 { next_row(rows[0], rows[1], rows[2]); }
print(`cell by cell: ${round(clock.elapsed * 1000, 1)} milliseconds`);
clock = timestamp();
for i in 0..1000 { bit_row(7 ** 21, 5 ** 25, 3 ** 37); }
print(`with bits:    ${round(clock.elapsed * 1000, 1)} milliseconds`);

// %% [markdown]
// The built-in engine counts with bits too, on up to 256 cells in one operation.
// Like your list, it skips the places where nothing is happening.
//
// But all these engines take one generation at a time. Even at a million
// generations a second, a million million would take more than eleven days.
//
// In the 1980s, Bill Gosper, who found the gun, described a way round that. His
// method, **HashLife**, starts from one idea: never work out the same thing
// twice.

// %% [predict] middle-four
// A 4x4 square holds all the neighbours of its middle 2x2. So it fixes what those
// four cells will be next, whatever lies outside it.
//
// ```
// .  O  .  .
// . [O][.] .
// . [O][.] .
// .  .  .  .
// ```
//
// How many of the four cells in brackets will be alive in the next generation?

// %% [hint]
// The three live cells are a blinker. Which row will it lie along next?

// %% [solution]
parse(".O..\n.O..\n.O..").after(1).cropped(1, 1, 2, 2).population

// %% [right]
two

// %% [without] after, step, settled, classify, populations
// Work this one out for yourself. You can run it afterwards.

// %% [miss] 3
// The blinker does have three cells next time. But one of them is in the first
// column, outside the brackets.

// %% [miss]
// The upright blinker turns flat, along the row of its middle cell. How many of
// the cells in brackets are in that row?

// %% [explanation]
// HashLife works that out once, and keeps it. Whenever the same square turns up
// again, anywhere, it just looks the answer up.

// %% [markdown]
// Here is a square as text, which can be a key. `work_out` gives its next
// middle. Think of that as the slow part, which we want to do as seldom as we
// can.

// %%
fn work_out(square) {
    `${parse(square).on_plane().after(1).cropped(1, 1, 2, 2).cells}`
}
work_out(".O..\n.O..\n.O..\n....")

// %% [write] cache
// Finish `middles(squares)`. It takes an array of squares, and gives an array
// with `work_out` of each. But it must call `work_out` **only once for each
// different square**, however often that square comes up.
//
// A map of answers that are kept for next time is called a **cache**.

// %% [starter]
fn middles(squares) {
    let cache = #{};
    let results = [];
    for square in squares {
        // look in the cache first
        results.push(work_out(square));
    }
    results
}

// %% [hint]
// `square in cache` says whether you have met it before. If not, work it out and
// put the answer in `cache[square]`.

// %% [hint]
// After that `if`, the answer is always in the cache. So push `cache[square]`.

// %% [solution]
fn middles(squares) {
    let cache = #{};
    let results = [];
    for square in squares {
        if !(square in cache) { cache[square] = work_out(square); }
        results.push(cache[square]);
    }
    results
}

// %% [check]
for order in [[1, 2, 1], [3, 3, 3, 4, 3], [5, 6, 7, 5, 6, 7, 8, 5], [9], []] {
    let squares = order.map(|seed| `${soup(4, 4, 0.4, seed)}`);
    let named = `[${order.map(|seed| "ABCDEFGHI"[seed - 1]).join(", ")}]`;
    let given = attempt("middles", [squares]);
    require(type_of(given) == "array" && given.len() == squares.len(),
        `For the ${squares.len()} squares ${named}, it must give an array of ${squares.len()} results, one for each.`
        + if type_of(given) == "array" { ` Yours has ${given.len()}. ` + if given.len() > squares.len() { "Is there a `push` too many, such as the outline's own?" } else { "Push a result for every square, new or not." } } else { "" });
    expect_equal(given, squares.map(|square| work_out(square)), `For the squares ${named}, your results are not those of work_out, in order.`);
    let different = order.filter(|seed, i| order.index_of(seed) == i).len();
    let calls = effort("middles", [squares]).calls.get("work_out") ?? 0;
    require(calls == different, `For the squares ${named}, yours calls work_out ${calls} times. It should call it ${different} times: once for each different square. `
        + "Put each new result in the cache, and call `work_out` just once, for a square that is not there.");
}

// %% [wrong]
fn middles(squares) { squares.map(|s| work_out(s)) }

// %% [wrong]
fn middles(squares) { let c = #{}; let r = []; for s in squares { c[s] = work_out(s); r.push(c[s]); } r }

// %% [wrong]
fn middles(squares) { let c = #{}; let r = []; for s in squares { if !(s in c) { c[s] = work_out(s); r.push(c[s]); } } r }

// %% [wrong]
fn middles(squares) { let r = []; for (s, i) in squares { r.push(if i > 0 && s == squares[i - 1] { r[-1] } else { work_out(s) }); } r }

// %% [right]
fn middles(squares) { let c = #{}; for s in squares { if s !in c { c[s] = work_out(s); } } squares.map(|s| c[s]) }

// %% [explanation]
// A cache spends memory to save time. It pays only if the same questions come up
// again.

// %% [markdown]
// Do the same squares really come up again? This function cuts a board into
// overlapping 4x4 squares, and counts the **different** ones that it meets. It
// uses each square's sixteen cells as a key.

// %%
fn different_squares(g, generations) {
    let seen = #{};
    for generation in 0..generations {
        for r in range(0, g.rows - 3, 2) {   // 0, 2, 4, ...
            for c in range(0, g.cols - 3, 2) {
                seen[g.cropped(r, c, 4, 4).to_string()] = true;
            }
        }
        g.step();
    }
    seen.len()
}

// %% [markdown]
// On a 20x20 board, it looks at 81 squares in each generation. Here is a pulsar,
// run for 1, 2, 3 and 30 generations. After one period there is nothing new to
// learn: every answer is already in the map.

// %%
let pulsar = load("pulsar").on_board(20, 20);
for n in [1, 2, 3, 30] {
    print(`${n * 81} squares, ${different_squares(pulsar, n)} different`);
}

// %% [markdown]
// HashLife remembers bigger squares too, each made of four smaller ones. News
// travels at most one cell in a generation. So a bigger square fixes the future
// of its middle for **longer**:
//
// | This square | fixes its middle | this many generations ahead |
// |---|---|---|
// | 4x4 | 2x2 | 1 |
// | 8x8 | 4x4 | 2 |
// | 16x16 | 8x8 | 4 |
// | 1024x1024 | 512x512 | 256 |
//
// Each doubling of the square doubles the jump. Just 40 doublings make a jump of
// more than a million million generations.

// %% [predict] far-future
// The Gosper gun fires one glider, of 5 cells, every 30 generations. Run it for
// `10 ** 12` generations: a million million, which is a 1 and twelve zeros.
//
// How many **digits** will its population have?

// %% [hint]
// Five cells in 30 generations is one cell in every 6.

// %% [hint]
// A sixth of 1,000 is about 167, which has three digits. Now try twelve zeros.

// %% [solution]
`${gun.after(10 ** 12).population}`.len()

// %% [without] after, step, settled, classify, populations
// Work this one out first. It is run as soon as you have.

// %% [miss] 13
// 10 ** 12 has 13 digits, and the population is only a sixth of that.

// %% [miss]
// The population is about a sixth of 1,000,000,000,000. Write that sixth down,
// and count its digits.

// %% [wrong]
10 ** 12 / 30 * 5

// %% [right]
twelve

// %% [explanation]
// It is about a sixth of a million million. For a jump this long, `after` chooses
// HashLife by itself. All those gliders are alike, so it has few different
// squares to remember.

// %% [reveal]
let clock = timestamp();
let far = gun.after(10 ** 12);
print(`${far.population} cells, counted by ${far.engine}`);
print(`That took ${(clock.elapsed * 1e6).to_int()} microseconds.`);

// %% [build] hard-to-remember
// HashLife has a weakness: a pattern that keeps doing new things. Find one that
// keeps it up for 30 generations.
//
// Draw a pattern of **at most 8 cells**, within 8x8. On a 20x20 board, it must
// show **at least 200 different squares** in 30 generations. To measure a pattern
// `p` yourself, use `different_squares(p.on_board(20, 20), 30)`.
//
// It must be your own: `load` is out of reach.

// %% [hint]
// Still lifes, oscillators and spaceships repeat themselves. You need chaos.

// %% [hint]
// Think of the methuselahs in lesson 10. Start with one, or change a cell of one.

// %% [solution]
let answer = parse(`
.O.....
...O...
OO..OOO
`);

// %% [check]
let answer = in_life(answer);
if gun.after(330).population - gun.after(300).population != 5 || 2 ** 40 <= 10 ** 12
    || 10 ** 6 <= 11 * 86400 || different_squares(pulsar, 3) != different_squares(pulsar, 4) {
    throw "the prose is wrong";
}
require(answer.population > 0, "Draw at least one live cell.");
require(answer.population <= 8, `That has ${answer.population} cells. Use at most 8.`);
require(answer.height <= 8 && answer.width <= 8,
    `That is ${answer.height}x${answer.width}. Keep it within 8x8.`);
let found = different_squares(answer.on_plane().on_board(20, 20), 30);
require(found >= 200, `That shows ${found} different squares, and you need 200. It is ${describe(answer)}.`);

// %% [wrong]
.O.
..O
OOO

// %% [right]
.OO
OO.
.O.

// %% [without] load, soup
// Design this one yourself, a cell at a time.

// %% [wrong]
let answer = load("acorn");

// %% [explanation]
// In chaos, HashLife fills its memory with answers that it never needs again. A
// plainer engine can then beat it. To compare them, time a pattern with
// `g.with_engine("hashlife")` and with `g.with_engine("tiles")`. The tiles engine
// works on small boards, placed only where there is life.

// %% [markdown]
// Now you can say why the built-in engine is fast. There are four ways to do less:
//
// - **Line buffers** keep only the old cells that are still needed.
// - A **list of live cells** skips empty space.
// - **Bits** work on a whole row of cells at once.
// - A **cache** remembers answers. With bigger squares, it skips through time.
//
// The rules never changed. The gains came from a better method, or **algorithm**.
//
// Fast engines let people build enormous machines in Life. In the next lesson,
// you will see how gliders can compute.
