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

// %% [wrong]
10

// %% [right]
100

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
        // add the three cells to the left, and the three to the right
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
        let below = if r + 1 < cells.len() { cells[r + 1] } else { dead };
        // write the new row r, and get `above` ready for the next row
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

// %% [wrong]
fn buffer_step(cells) { let z = []; z.pad(cells[0].len(), 0); let a = z; for r in 0..cells.len() { cells[r] = next_row(a, cells[r], cells.get(r + 1) ?? z); a = cells[r]; } cells }

// %% [right]
fn buffer_step(b) { let z = []; z.pad(b[0].len(), 0); let waiting = z; for r in 0..b.len() { let f = next_row(if r > 0 { b[r - 1] } else { z }, b[r], b.get(r + 1) ?? z); if r > 0 { b[r - 1] = waiting; } waiting = f; } b[-1] = waiting; b }

// %% [explanation]
// One board and two rows, in place of two boards. (Rhai still copies the board
// when you call the function. Java or Python would not.) But this engine still
// visits every cell, even in empty space.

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
                // add 1 to this place, unless it is the cell itself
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
    let right = tally(live);
    for key in right.keys() + given.keys() {
        let theirs = given.get(key) ?? 0;
        let ours = right.get(key) ?? 0;
        require(theirs == ours, `For the live cells ${live}, the count at "${key}" should be ${ours}. Yours is ${theirs}.`);
    }
}

// %% [wrong]
fn tally(live) { let m = #{}; for p in live { for i in -1..2 { for j in -1..2 { let k = to_key(p[0] + i, p[1] + j); m[k] = (m.get(k) ?? 0) + 1; } } } m }

// %% [right]
fn tally(live) { let m = #{}; for p in live { for i in -1..2 { for j in -1..2 { let k = to_key(p[0] + i, p[1] + j); m[k] = (m.get(k) ?? 0) + 1; } } m[to_key(p[0], p[1])] -= 1; } m }

// %% [write] list-step
// Finish `list_step(live)`. It takes a list of `[row, col]` pairs, and gives the
// list for the next generation, in any order. Only places in the tally can be
// alive next time.

// %% [starter]
fn list_step(live) {
    let alive = #{};   // a map is quicker to search than a list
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

// %% [wrong]
fn list_step(live) { let t = tally(live); let f = []; for k in t.keys() { if t[k] == 2 || t[k] == 3 { f.push(from_key(k)); } } f }

// %% [right]
fn list_step(live) { let t = tally(live); let f = live.filter(|p| t.get(to_key(p[0], p[1])) == 2); for k in t.keys() { if t[k] == 3 { f.push(from_key(k)); } } f }

// %% [explanation]
// This engine has no edge at all. Its work depends on how many cells are alive,
// and not on how far apart they are.

// %% [markdown]
// Time for a race. `timestamp()` starts a stopwatch, and `elapsed` reads it in
// seconds. A microsecond is a millionth of a second, and `1e6` is a million.

// %%
fn race(g) {
    let cells = g.to_array();
    let live = live_list(g);
    let clock = timestamp();
    buffer_step(cells);
    print(`  buffers: ${(clock.elapsed * 1e6).to_int()} microseconds`);
    clock = timestamp();
    list_step(live);
    print(`  list:    ${(clock.elapsed * 1e6).to_int()} microseconds`);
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
buffers

// %% [right]
the list

// %% [explanation]
// Here is one generation of each. Then the same race, with the board half full.

// %% [reveal]
print("One glider");
race(load("glider").on_board(32, 32));
print("A crowd");
race(soup(32, 32, 0.5, 1));

// %% [markdown]
// Times differ from run to run, so try `race` yourself. The buffers visit every
// cell, whatever the pattern. The list pays for every live cell. **Which is best
// depends on the pattern.**
//
// But both take one generation at a time. Even at a million generations a second,
// a million million would take more than eleven days.
//
// In the 1980s, Bill Gosper, who found the gun, described a way round that. His
// method, **HashLife**, starts from one idea: never work out the same thing twice.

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

// %% [wrong]
3

// %% [right]
two

// %% [explanation]
// HashLife works that out once, and keeps it in a map. Whenever the same square
// turns up again, anywhere, it just looks the answer up.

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

// %% [check]
require(answer < 10 ** 6, "That looks like the population itself. How many digits has it?");
require(answer == `${gun.after(10 ** 12).population}`.len(), `It is not ${answer}.`);

// %% [wrong]
10 ** 12 / 30 * 5

// %% [wrong]
13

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

// %% [hint]
// Still lifes, oscillators and spaceships repeat themselves. You need chaos.

// %% [hint]
// Think of the methuselahs in lesson 10. Start with one, or change a cell of one.

// %% [solution]
let answer = load("acorn");

// %% [check]
if gun.after(330).population - gun.after(300).population != 5 || 2 ** 40 <= 10 ** 12
    || 10 ** 6 <= 11 * 86400 || different_squares(pulsar, 3) != different_squares(pulsar, 4) {
    throw "the prose is wrong";
}
require(answer.population > 0, "Draw at least one live cell.");
require(answer.population <= 8, `That has ${answer.population} cells. Use at most 8.`);
require(answer.height <= 8 && answer.width <= 8,
    `That is ${answer.height} cells high and ${answer.width} wide. Keep it within 8x8.`);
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

// %% [explanation]
// In chaos, HashLife fills its memory with answers that it never needs again. A
// plainer engine can then beat it. To compare them, time a pattern with
// `g.with_engine("hashlife")` and with `g.with_engine("tiles")`. The tiles engine
// works on small boards, placed only where there is life.

// %% [markdown]
// You have met three ways to do less:
//
// - **Line buffers** keep only the old cells that are still needed.
// - A **list of live cells** skips empty space.
// - **HashLife** remembers answers, and so skips through time.
//
// The rules never changed. The gains came from a better method, or **algorithm**.
//
// Fast engines let people build enormous machines in Life. In the last lesson,
// you will see how gliders can compute.
