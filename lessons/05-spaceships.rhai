// %% [markdown]
// # Spaceships
//
// This is the **lightweight spaceship**, or LWSS. None of its cells moves. They
// only die and are born, and yet the shape flies. You will learn to steer it.

// %%
animate(load("LWSS"), 40);

// %% [markdown]
// A **spaceship** is a pattern that gets its shape back in a new place. The
// glider is one too. To measure its flight, you need to know where it is.
//
// Imagine the smallest box that holds all the live cells. `g.top` is the box's
// top row, and `g.left` is its left column. Rows count downwards.

// %%
let g = load("glider");
for n in [0, 4, 8, 12] {
    let later = g.after(n);
    print(`generation ${n}: top ${later.top}, left ${later.left}`);
}

// %% [predict] glider-at-100
// A glider starts with its top in row 0. Every 4 generations, it moves one row
// down and one column right.
//
// In which row is its top after 100 generations? Work it out before you run it.

// %% [hint]
// How many lots of 4 are there in 100?

// %% [solution]
let fate = load("glider").classify();
if [fate.period, fate.down, fate.right] != [4, 1, 1] { throw "the prose is wrong"; }
load("glider").after(100).top

// %% [wrong]
100

// %% [right]
let answer = 100 / 4;

// %% [without] after, step, settled, classify, populations
// Work this one out for yourself. You can run it afterwards.

// %% [miss] 100
// That would be one row in every generation. It takes 4 generations to move one
// row.

// %% [miss] 400
// It needs 4 generations for each row, so it moves fewer than 100 rows.

// %% [miss]
// At generation 4 its top is in row 1. At 8 it is in row 2, and at 12 in row 3.
// How do you get the row from the generation?

// %% [right]
100 / 4 = 25

// %% [right]
row 25

// %% [explanation]
// `g.moved(down, right)` gives a copy of `g` in a new place. So this asks whether
// 100 generations of flying are the same as sliding 25 down and 25 right.

// %% [reveal]
load("glider").after(100) == load("glider").moved(25, 25)

// %% [markdown]
// Speed is distance divided by time, so the glider's speed is a quarter. But Rhai
// has a trap: **dividing whole numbers drops the remainder**. `7 / 2` is 3, and
// `1 / 4` is 0.
//
// To keep the fraction, give one of the numbers a decimal point, or multiply by
// `1.0` before you divide. (`*` means "times".)

// %%
let n = 7;
print(n / 2);
print(n / 2.0);
print(n * 1.0 / 2);

// %% [markdown]
// `classify` measures a flight for you: the `period`, and how far `down` and
// `right` the ship goes in that time. Up and left are negative.
//
// A diagonal step counts as one square, as for a king in chess. So the distance
// is the bigger of the two moves. `abs` drops a minus sign, and `max` picks the
// bigger of two numbers.

// %%
let fate = load("LWSS").rotated(180).classify();
print(`period ${fate.period}, down ${fate.down}, right ${fate.right}`);
print(max(abs(fate.down), abs(fate.right)));

// %% [write] speed
// Write `speed(g)`, which gives a spaceship's speed in **squares per generation**.
// For a glider it gives `0.25`. It must work whichever way the ship is flying.
//
// Drop any minus signs from `fate.down` and `fate.right`. The bigger of the two
// is then the distance, and the time is `fate.period`.

// %% [starter]
fn speed(g) {
    let fate = g.classify();
    let squares = fate.right;   // mend this for left, and for up
    squares / fate.period       // and what about the remainder?
}

// %% [hint]
// The distance is `max(abs(fate.down), abs(fate.right))`.

// %% [hint]
// If you keep getting 0, the remainder has been dropped. Multiply by `1.0`
// **before** you divide.

// %% [solution]
fn speed(g) {
    let fate = g.classify();
    let squares = max(abs(fate.down), abs(fate.right));
    squares * 1.0 / fate.period
}

// %% [check]
let loafer = parse("b2o2bob2o$o2bo2b2o$bobo$2bo$8bo$6b3o$5bo$6bo$7b2o!");
let copperhead = parse("b2o2b2o$3b2o$3b2o$obo2bobo$o6bo2$o6bo$b2o2b2o$2b4o2$3b2o$3b2o!");
let cases = [
    [load("glider"), "a glider"], [load("LWSS"), "an LWSS"], [load("MWSS").rotated(180), "a larger ship"],
    [load("glider").rotated(180), "a glider"], [load("LWSS").rotated(90), "an LWSS"], [load("HWSS").rotated(270), "a larger ship"],
    [load("glider").rotated(90), "a glider"], [copperhead, "a slow ship"], [loafer, "a slow ship"],
];
if speed(load("glider")) != 0.25 || speed(load("LWSS")) != 0.5 { throw "the prose is wrong"; }
for item in cases {
    let fate = item[0].classify();
    let given = attempt("speed", [item[0]]);
    let is_number = type_of(given) in ["i64", "f64"];
    if is_number && abs(given - speed(item[0])) < 0.001 { continue; }
    let advice = if !is_number { "" }
        else if given < 0 { " A speed is never negative: `abs` drops a minus sign." }
        else if given == 0 && fate.right < 0 { " Drop each minus sign with `abs` before `max` compares them." }
        else if given == 0 && fate.right != 0 { " Dividing whole numbers drops the remainder, so multiply by `1.0` **before** you divide." }
        else { "" };
    expect_equal(given, speed(item[0]),
        `That is not the speed of ${item[1]} with period ${fate.period}, down ${fate.down} and right ${fate.right}.${advice}`);
}

// %% [wrong]
fn speed(g) { let f = g.classify(); max(abs(f.down), abs(f.right)) / f.period }

// %% [right]
fn speed(g) { let h = g.after(140); max(abs(h.top - g.top), abs(h.left - g.left)) / 140.0 }

// %% [wrong]
fn speed(g) { 0.25 }

// %% [wrong]
fn speed(g) { if g.population == 5 { 0.25 } else { 0.5 } }

// %% [miss]
// Yours acts as if every ship had period 4. Divide by `fate.period`.
fn speed(g) { let f = g.classify(); max(abs(f.down), abs(f.right)) / 4.0 }

// %% [miss]
// Yours acts as if it added the two distances. A diagonal move is one square, so
// take the **bigger** of them.
fn speed(g) { let f = g.classify(); (abs(f.down) + abs(f.right)) * 1.0 / f.period }

// %% [explanation]
// A cell affects only its neighbours, so no news can travel faster than one square
// a generation. That limit is called the **speed of light**, or *c*. The glider
// flies at *c*/4, and the LWSS at *c*/2.

// %% [markdown]
// Long flights need big numbers, and here is Rhai's second trap. On a calculator
// `^` means "to the power of". In Rhai it means something else, and `2 ^ 10` is
// only 8. **For a power, write `**`.**

// %%
print(2 ** 10);
print(load("glider").after(2 ** 10).left);

// %% [predict] race
// A race to the right! A glider and an LWSS both start in column 0, in lanes far
// apart. Every 4 generations the glider gains 1 column, and the LWSS gains 2.
//
// How many columns ahead is the LWSS after `10 ** 4` generations?

// %% [hint]
// `10 ** 4` is 10,000. The lead grows by one column every 4 generations.

// %% [hint]
// How many lots of 4 are there in 10,000?

// %% [solution]
let lead = load("LWSS").after(10 ** 4).left - load("glider").after(10 ** 4).left;
if lead != 2500 { throw "the prose is wrong"; }
lead

// %% [wrong]
5000

// %% [right]
2,500

// %% [without] after, step, settled, classify, populations
// Work this one out for yourself. You can run it afterwards.

// %% [miss] 5000
// That is how far the LWSS has flown. But the glider has been flying too.

// %% [miss] 10
// `10 ** 4` is not 40. It is 10 x 10 x 10 x 10, which is 10,000.

// %% [miss] 10000
// The lead grows by one column in every 4 generations, not in every one.

// %% [miss]
// After 4 generations the lead is 2 - 1 = 1. After 8 it is 4 - 2 = 2. After 40
// it is 10. What is it after 10,000?

// %% [right]
10^4 / 4

// %% [explanation]
// A spaceship never tires, so you can say where it will be without running it.
// That is what makes it possible to aim one.

// %% [build] turn-round
// Aiming starts with direction. This glider flies down and right:
//
// ```
// .O.
// ..O
// OOO
// ```
//
// Make one that flies **up and left**. Draw it, or turn this one with code and
// hand it in with `let answer = ...;`.

// %% [hint]
// The rules have no favourite direction. Turn the pattern, and its flight turns
// with it.

// %% [hint]
// Up and left is the opposite way, so it needs half a turn: `rotated(180)`.

// %% [solution]
let answer = load("glider").rotated(180);

// %% [check]
let answer = in_life(answer);
let fate = answer.classify();
require(fate.kind == "spaceship" && fate.down < 0 && fate.right < 0,
    `That is ${describe(answer)}. It must fly up and left.`);
require(answer.population == 5, `That has ${answer.population} cells. One glider has 5.`);

// %% [wrong]
OOO
..O
.O.

// %% [right]
OO.
O.O
O..

// %% [wrong]
let answer = load("glider");

// %% [wrong]
let answer = load("glider").rotated(90);

// %% [markdown]
// Now for a target. `g.place(pattern, row, col)` adds a pattern to `g`, with the
// top left corner of its box at that row and column. It changes `g` itself.

// %%
let g = load("glider");
g.place(load("block"), 6, 12);
animate(g, 32);

// %% [markdown]
// A miss! Try again, with the block further left. This time the code uses `+`,
// which joins two grids into a new one and changes neither. `moved(6, 6)` gives a
// copy that is 6 rows down and 6 columns right.

// %%
let g = load("glider") + load("block").moved(6, 6);
animate(g, 24);

// %% [write] aim
// A glider with its corner at (0, 0) wipes out a block at (6, 6), and itself too.
// It flies one row down for each column right.
//
// Write `aim(row, col)`. It gives a grid with **one glider** on it, which will
// destroy a block whose corner is at that row and column. Nothing may be left.
// The glider's top must start **at least 10 rows away** from the block's.
//
// Give only the glider. The block will be added for you.

// %% [starter]
fn aim(row, col) {
    load("glider").moved(0, 0)   // change the 0s to its start
}

// %% [hint]
// Start at the target, and walk backwards along the glider's path: up and left,
// by the same amount.

// %% [hint]
// Going back 6 rows and 6 columns works, but is too close. Going back further
// along the same diagonal gives the same crash, only later.

// %% [hint]
// To go back 10 rows, start in row `row - 10`. What is the column?

// %% [solution]
fn aim(row, col) {
    load("glider").moved(row - 10, col - 10)
}

// %% [check]
let block = load("block");
let glider = load("glider");
if (glider + block.moved(6, 6)).after(24).population != 0
    || (glider + block.moved(6, 12)).after(60) != glider.after(60) + block.moved(6, 12) {
    throw "the prose is wrong";
}
for spot in [[20, 20], [20, 35], [40, 12], [0, 0], [-17, 103]] {
    let asked = `aim(${spot[0]}, ${spot[1]})`;
    let shot = attempt("aim", spot);
    require(type_of(shot) == type_of(glider),
        `${asked} gave no grid. Make the grid the last value in your function.`);
    shot = shot.on_plane();
    require(shot.population == 5 && shot.classify().kind == "spaceship",
        `${asked} gave ${describe(shot)}. It should give just one glider.`);
    require(attempt("aim", [spot[0], spot[1] + 1]).on_plane().top == shot.top || attempt("aim", [spot[0] + 1, spot[1]]).on_plane().top != shot.top,
        "Your glider's row comes from `col`. `moved` takes the row first, and then the column.");
    require(abs(shot.top - spot[0]) >= 10,
        `${asked} put the glider's top in row ${shot.top}. Start at least 10 rows from the block.`);
    let scene = shot + block.moved(spot[0], spot[1]);
    let fate = scene.classify();
    let start = `${asked} put the glider at (${shot.top}, ${shot.left})`;
    let advice = if shot == attempt("aim", [spot[0] + 1, spot[1] + 1]).on_plane() { "It starts there whatever it is asked. Work out the start from `row` and `col`." }
        else if shot.top > spot[0] && shot.after(4).top > shot.top { "It starts below the block and flies further down. Go **back** from the block, by subtracting." }
        else { "It flies down and to the right, so start it as far above as it is to the left." };
    require(fate.lifespan != 0, `${start}, and it missed the block. ${advice}`);
    require(fate.kind == "dies", `${start}. It hit the block, but left ${fate.final_population} cells. Start it exactly on the diagonal: as many rows above as columns to the left.`);
}

// %% [wrong]
fn aim(row, col) { load("glider").moved(row - 10, col) }

// %% [wrong]
fn aim(row, col) { load("glider").moved(row - 6, col - 6) }

// %% [right]
fn aim(r, c) { let g = plane(); g.place(load("glider").rotated(180), r + 30, c + 30); g }

// %% [wrong]
fn aim(row, col) { load("glider").moved(10, 10) }

// %% [wrong]
fn aim(row, col) { load("glider").moved(row - 10, col - 13) }

// %% [wrong]
fn aim(row, col) { plane() }

// %% [wrong]
fn aim(row, col) { load("glider").moved(col - 10, row - 10) }

// %% [explanation]
// Five targets, five hits. To watch one, type:
//
// ```
// animate(aim(20, 35) + load("block").moved(20, 35), 50)
// ```

// %% [build] crash
// Last, an appointment. Set up **one glider and one LWSS** so that they fly for
// **at least 400 generations** untouched, and then crash. There are many right
// answers.
//
// These two crash almost at once. The glider flies down and right, and the LWSS
// flies left. Work out where they must start instead.
//
// ```
// let answer = load("glider") + load("LWSS").rotated(180).moved(3, 14);
// ```

// %% [hint]
// Leave the glider where it is. Where will it be after 400 generations? It moves
// one row and one column in every 4.

// %% [hint]
// In 400 generations the glider goes 100 rows down and 100 columns right. The
// LWSS stays in its row, and goes 200 columns left.

// %% [hint]
// At generation 400, the LWSS should be 3 rows below the glider and 14 columns
// to its right, as in the quick crash. So it starts 200 columns to the right of
// that.

// %% [solution]
let answer = load("glider") + load("LWSS").rotated(180).moved(103, 314);

// %% [check]
let answer = in_life(answer);
let quick = load("glider") + load("LWSS").rotated(180).moved(3, 14);
if !(quick.classify().lifespan in 1..400) { throw "the prose is wrong"; }
let objects = answer.census();
require(objects.glider == 1 && objects.LWSS == 1 && objects.total == 2,
    `Start with one glider and one LWSS, well apart, and nothing else. Gliders: ${objects.glider}. LWSSes: ${objects.LWSS}. Other things: ${objects.total - objects.glider - objects.LWSS}.`);
// Each ship is the cells that lie within two of each other.
let one = plane();
one[answer.cells[0].row][answer.cells[0].col] = 1;
for turn in 0..8 {
    for cell in one.cells { one += answer.cropped(cell.row - 2, cell.col - 2, 5, 5); }
}
let ships = if one.population == 5 { [one, answer - one] } else { [answer - one, one] };
for n in 1..=400 {
    require(answer.after(n) == ships[0].after(n) + ships[1].after(n),
        `They meet too soon, at generation ${n}. ` + if n > 360 { "That is very close. Ships touch a little before they reach the same place, so start them a few rows and columns further apart." }
        else { "Where would they have to start, to be there at 400?" });
}
let places = ships.map(|ship| `row ${ship.after(400).top}, column ${ship.after(400).left}`);
require(answer.after(1e6) != ships[0].after(1e6) + ships[1].after(1e6),
    `They never meet. At generation 400, the glider is in ${places[0]}, and the LWSS is in ${places[1]}.`);

// %% [wrong]
let answer = load("glider") + load("LWSS").rotated(180).moved(3, 14);

// %% [wrong]
let answer = load("glider") + load("LWSS").rotated(180).moved(3, 314);

// %% [wrong]
let answer = load("glider") + load("LWSS").rotated(180).moved(103, 214);

// %% [wrong]
let answer = load("glider") + load("glider").rotated(180).moved(300, 300);

// %% [wrong]
let answer = load("R-pentomino");

// %% [right]
let answer = load("glider").moved(-200, -200) + load("LWSS").moved(0, -400);

// %% [explanation]
// Type `animate(answer.after(400), 60)` to watch them arrive, and
// `answer.classify()` to learn how the wreck ends.

// %% [markdown]
// A spaceship carries news from one place to another, on a timetable that you can
// work out. Where it lands, it can destroy things or make them.
//
// You can now find a pattern with `top` and `left`, and arrange a scene with
// `moved`, `place` and `+`. So far you have launched every glider yourself. In the
// next lesson you will build a machine to do it.
