// %% [markdown]
// # The rules
//
// Seven cells make all this, and every cell only counts its neighbours. In this
// lesson you will write the rules yourself, in a few lines of Rhai.

// %%
animate(load("pi-heptomino"), 13);

// %% [markdown]
// Rules ask questions, and Rhai answers a question with `true` or `false`.
//
// `<` asks "is it less?" and `>` asks "is it more?". `<=` and `>=` mean "at
// most" and "at least". `==` asks "are they equal?", and `!=` asks "are they
// different?". Take care: a single `=` asks nothing. It sets a variable.

// %%
let n = 3;
print(n < 2);
print(n == 3);
print(n != 3);

// %% [markdown]
// You can join questions together.
//
// - `a && b` means "a **and** b". Both must be true.
// - `a || b` means "a **or** b". One is enough, and both will do.
// - `!a` means "**not** a". It swaps true and false.

// %%
let alive = true;
let n = 5;
print(alive && n < 2);   // alive, and lonely?
print(n < 2 || n > 3);   // too few, or too many?
print(!alive);           // dead?

// %% [predict] true-or-false
// Work this one out in your head. `!` means "not", and `&&` means "and".
//
// ```
// let alive = false;
// let n = 3;
// print(!alive && n == 3);
// ```
//
// Does it print `true` or `false`?

// %% [hint]
// Take each side of the `&&` by itself. What is `!alive`? What is `n == 3`?

// %% [solution]
let alive = false;
let n = 3;
!alive && n == 3

// %% [wrong]
false

// %% [right]
True

// %% [miss]
// `alive` is false, so `!alive` is its opposite. And `n == 3` asks whether 3 is
// 3.

// %% [right]
ture

// %% [wrong]
flase

// %% [explanation]
// "Not alive, and exactly 3 neighbours." You have just read the rule for birth.

// %% [markdown]
// A **function** gives a name to some code, so that you can use it again.
//
// `fn` starts one. Its name comes next, and then its **parameters** in brackets:
// names for the values it will be given. The code goes between `{` and `}`, and
// the **last value** there is the result.

// %%
fn is_lonely(n) {
    n < 2
}
print(is_lonely(1));   // runs the code with n set to 1
print(is_lonely(4));   // and again with n set to 4

// %% [write] survives
// Write a function `survives(n)`. It gives `true` if a live cell with `n` live
// neighbours lives on, and `false` if it dies. A cell survives with 2 or 3.
//
// <terminal>Type it at the prompt, on one line or several: Rhai waits for the last `}`.
// To change a function, just type it again.</terminal>
// <page>Fill in the outline in the editor, and press Check.</page>

// %% [starter]
fn survives(n) {
    false   // put a question about n here instead
}

// %% [hint]
// You need two questions, joined by `||` for "or".

// %% [hint]
// Each side of `||` must be a whole question, so `n == 2 || 3` will not do.
// Mention `n` on both sides.

// %% [solution]
fn survives(n) {
    n == 2 || n == 3
}

// %% [check]
for n in 0..=8 {
    expect("survives", [n], n == 2 || n == 3);
}
if load("pi-heptomino").population != 7 { throw "the prose is wrong"; }

// %% [right]
fn survives(count) { count > 1 && count < 4 }

// %% [wrong]
fn survives(n) { true }

// %% [miss]
// Yours says `true` for every number. Each number is at least 2 **or** at most 3,
// for example. To ask for both, use `&&`.
fn survives(n) { n >= 2 || n <= 3 }

// %% [miss]
// Yours says `true` only for 3. A cell survives with 2 as well, and `||` means
// "or".
fn survives(n) { n == 3 }

// %% [miss]
// Yours says `true` for 2 and for everything above it. A cell with 4 or more is
// too crowded.
fn survives(n) { n >= 2 }

// %% [miss]
// Yours says `false` for every number. No number is 2 **and** 3 at once, or is
// above 2 and below 3. Ask whether it is 2 **or** 3, with `||`.
fn survives(n) { n == 2 && n == 3 }

// %% [miss]
// Yours says `true` only for 2. A cell survives with 3 as well, and `||` means
// "or".
fn survives(n) { n == 2 }

// %% [miss]
// Yours says `true` for 0 and 1 too. With so few neighbours, a cell dies.
fn survives(n) { n < 4 }

// %% [markdown]
// `if` chooses what to do. It runs the code in its braces only when its question
// is true. `else if` tries another question, and `else` catches all the rest.
// Words between double quotes are text, which programmers call a **string**.

// %%
let n = 5;
if n < 2 {
    print("too few");
} else if n > 3 {
    print("too many");
} else {
    print("just right");
}

// %% [markdown]
// Two more tools. `return` leaves a function at once, with the result you give.
//
// And a string may go between **backticks**, the backward-leaning quotes. Then
// Rhai works out anything inside `${...}`, and puts the value into the text.

// %%
fn count_cells(n) {
    if n == 1 { return "1 cell"; }
    `${n} cells`
}
print(count_cells(1));
print(count_cells(2 + 3));

// %% [write] verdict
// Write `verdict(n)`. It gives a string that says what happens to a live cell
// with `n` live neighbours.
//
// | Live neighbours | Result |
// |---|---|
// | 0 or 1 | `"lonely"` |
// | 2 or 3 | `"survives"` |
// | 4 or more | `"crowded"` |
//
// Make the string the function's result. Do not `print` it.

// %% [hint]
// Deal with one case at a time. Start with `if n < 2 { return "lonely"; }`.

// %% [hint]
// Add a second `if` for the crowded cells. Any cell that gets past both of them
// survives, so the last value is just `"survives"`.

// %% [solution]
fn verdict(n) {
    if n < 2 { return "lonely"; }
    if n > 3 { return "crowded"; }
    "survives"
}

// %% [check]
for n in 0..=8 {
    let word = if n < 2 { "lonely" } else if n > 3 { "crowded" } else { "survives" };
    expect("verdict", [n], word);
}

// %% [right]
fn verdict(n) { if n >= 4 { "crowded" } else if n >= 2 { "survives" } else { "lonely" } }

// %% [wrong]
fn verdict(n) { "survives" }

// %% [wrong]
fn verdict(n) { print("lonely"); }

// %% [miss]
// Only 2 is wrong. `n <= 2` takes in 2 itself, and `n < 2` does not.
fn verdict(n) { if n <= 2 { "lonely" } else if n > 3 { "crowded" } else { "survives" } }

// %% [miss]
// Only 4 is wrong. `n > 4` leaves out 4 itself, and `n >= 4` does not.
fn verdict(n) { if n < 2 { "lonely" } else if n > 4 { "crowded" } else { "survives" } }

// %% [miss]
// Only 1 is wrong. `n < 1` leaves out 1 itself, and `n <= 1` does not.
fn verdict(n) { if n < 1 { "lonely" } else if n > 3 { "crowded" } else { "survives" } }

// %% [miss]
// Only 3 is wrong. A cell is crowded with **more than** 3.
fn verdict(n) { if n < 2 { "lonely" } else if n >= 3 { "crowded" } else { "survives" } }

// %% [write] next
// Now the whole game. Write `next(alive, n)`, which gives `true` if a cell will
// be alive in the next generation, and `false` if not.
//
// `alive` is `true` or `false`, and says whether the cell is alive now. `n` is
// its number of live neighbours. Remember: **birth on 3, survival on 2 or 3**.
//
// Every case needs a result. An `if` with no `else` gives nothing when its
// question is false, and nothing is not the same as `false`.
//
// A cell is alive or dead, with 0 to 8 live neighbours. That makes only 18
// cases, and your function will be tried on every one.

// %% [hint]
// Live cells and dead cells have different rules. So start with
// `if alive { ... } else { ... }`.

// %% [hint]
// Between the first braces, ask whether a live cell survives. You have written
// that already, and one function can use another: `survives(n)`.

// %% [hint]
// Between the second braces, ask whether `n` is exactly 3.

// %% [solution]
fn next(alive, n) {
    if alive {
        n == 2 || n == 3
    } else {
        n == 3
    }
}

// %% [check]
// The right results come from the real game, one neighbourhood at a time.
let ring = [[0, 0], [0, 1], [0, 2], [1, 0], [1, 2], [2, 0], [2, 1], [2, 2]];
for alive in [true, false] {
    for n in 0..=8 {
        let g = board(3, 3);
        g[1][1] = alive;
        for i in 0..n { g[ring[i][0]][ring[i][1]] = 1; }
        expect("next", [alive, n], g.after(1)[1][1] == 1);
    }
}

// %% [right]
fn next(alive, n) { n == 3 || (alive && n == 2) }

// %% [wrong]
fn next(alive, n) { alive }

// %% [miss]
// Yours gives the same whether the cell is alive or not. With 2 neighbours a live
// cell stays, but none is born.
fn next(alive, n) { n == 2 || n == 3 }

// %% [miss]
// Yours has the rule for birth. A cell that is alive already also stays with 2.
fn next(alive, n) { n == 3 }

// %% [miss]
// Yours has the rule for survival, but no cell is ever born. A dead cell with 3
// neighbours comes alive.
fn next(alive, n) { alive && (n == 2 || n == 3) }

// %% [miss]
// Your two rules are the wrong way round. It is the **live** cell that can do with
// 2.
fn next(alive, n) { if alive { n == 3 } else { n == 2 || n == 3 } }

// %% [explanation]
// All 18 agree with the real game. You have written the Game of Life.
//
// It even fits on one line: `n == 3 || (alive && n == 2)`. Can you see why?

// %% [predict] bent-triomino
// Conway had no function to help him. He moved counters on a board, and began
// with the smallest shapes. Three cells joined edge to edge make a **triomino**.
// The straight one is the blinker. The only other one is bent:
//
// ```
// O O
// O .
// ```
//
// How many cells will be alive after 10 generations? Do as Conway did, with coins
// or on paper. It is less work than it sounds.

// %% [hint]
// Work out one generation. Each live cell touches the other two. How many live
// neighbours has the empty corner?

// %% [hint]
// The corner is born. Now count the neighbours in the new shape. Does anything
// change after that?

// %% [solution]
let bent = parse("OO\nO.");
if bent.after(1) != load("block") || bent.after(2) != bent.after(1) {
    throw "the prose is wrong";
}
bent.after(10).population

// %% [wrong]
3

// %% [right]
4 cells

// %% [without] after, step, settled, classify, populations
// Conway had no computer, so do this one on paper.

// %% [miss] 3
// All three do survive. Now count the live neighbours of the empty corner.

// %% [miss]
// Start with one generation. Here is how many live neighbours each cell has,
// with the live cells in brackets.
//
// ```
// [2][2]
// [2] 3
// ```

// %% [explanation]
// The corner fills in, and then nothing changes again. This is the **block**.

// %% [reveal]
load("block")

// %% [markdown]
// Four cells joined edge to edge make a **tetromino**, as in Tetris.
//
// To try one, `parse` turns a string into a pattern. Between double quotes, `\n`
// (with a backslash, not `/`) starts a new row. The straight tetromino soon stops
// changing, as a ring of six cells called the **beehive**.

// %%
let straight = parse("OOOO");
print(straight.after(20));

// %% [predict] tetrominoes
// Here are all five tetrominoes, if turned and flipped ones count as the same.
//
// ```
// straight    square    L        S        T
// O O O O     O O       O O O    . O O    O O O
//             O O       O . .    O O .    . O .
// ```
//
// How many of the five end up as a beehive, the ring of six cells? The straight
// one does, so count that too.
//
// Guess first, then experiment. This runs the L: `parse("OOO\nO..").after(20)`

// %% [hint]
// The square is the block, which never changes. That leaves the L, S and T.

// %% [hint]
// The S is `parse(".OO\nOO.")`, and the T is `parse("OOO\n.O.")`. A beehive may
// lie flat or stand on end.

// %% [solution]
let hives = 0;
for shape in ["OOOO", "OO\nOO", "OOO\nO..", ".OO\nOO.", "OOO\n.O."] {
    let end = parse(shape).after(20);
    let is_hive = end.same_shape(load("beehive"));
    if is_hive { hives += 1; }
    if is_hive == (shape in ["OO\nOO", "OOO\n.O."]) { throw "the prose is wrong"; }
}
let lights = parse("OOO\n.O.").settled();
if lights.generation != 9 || lights.census().blinker != 4 { throw "the prose is wrong"; }
hives

// %% [wrong]
4

// %% [right]
three

// %% [miss] 4
// The square never changes. Does the T end as a beehive? Here it is after 20
// generations:
print(parse("OOO\n.O.").after(20));

// %% [miss]
// The straight one counts as 1. Here is the L after 20 generations. Run the S
// and the T in the same way.
print(parse("OOO\nO..").after(20));

// %% [explanation]
// The straight one, the L and the S. The square is a block. And the T takes 9
// generations to become four blinkers, known as the **traffic light**.

// %% [reveal]
animate(parse("OOO\n.O."), 16);

// %% [build] vanish
// Every triomino and tetromino leaves something behind. Can you leave nothing?
//
// Draw a pattern of **5 or more cells** that **dies out completely**, but takes
// **at least 3 generations** to do it. There are many right answers.
//
// <terminal>Type one row to a line, with `O` for alive and `.` for dead, and finish with
// an empty line.</terminal>
// <page>Run shows what becomes of your drawing.</page>

// %% [hint]
// Scattered cells die too soon. Take a tetromino, and add a fifth cell to it.

// %% [hint]
// Try a row of four, with one more cell underneath. Move that cell along.

// %% [solution]
let answer = parse(`
OOOO
.O..
`);

// %% [check]
let answer = in_life(answer);
require(answer.population >= 5, `Use 5 cells or more. Yours has ${answer.population}.`);
let fate = answer.classify();
require(fate.kind == "dies",
    "That pattern never dies out. Run it to see what is left: `animate(answer, 20)`");
require(fate.lifespan >= 3, `That is ${describe(answer)}. It must take at least 3 generations.`);

// %% [wrong]
O.O.O.O.O

// %% [wrong]
OOOOO

// %% [right]
OO.
.O.
.OO

// %% [without] load, soup
// Design this one yourself, a cell at a time.

// %% [wrong]
let answer = load("diehard");

// %% [wrong]
let answer = parse("OOOOO").with_rule("B/S2");

// %% [explanation]
// Type `animate(answer, 20)` to watch it go.

// %% [markdown]
// The rules of Life fit in one small function. Yet shapes that differ by one
// cell can freeze, blink or vanish, and the way to find out is to run them.
//
// You can now ask questions with `==`, `<`, `&&`, `||` and `!`, choose with `if`,
// and write your own functions with `fn`. Next come the patterns that, like the
// block and the beehive, never change at all.
