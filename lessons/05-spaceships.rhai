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
    let squares = fate.right;   // what if it flies left, up or down?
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
let cases = [
    ["glider", 0, "down and right", 0.25], ["LWSS", 0, "right", 0.5],
    ["LWSS", 90, "down", 0.5], ["glider", 180, "up and left", 0.25],
    ["MWSS", 180, "left", 0.5], ["HWSS", 270, "up", 0.5],
    ["glider", 90, "down and left", 0.25],
];
for item in cases {
    let ship = load(item[0]).rotated(item[1]);
    if speed(ship) != item[3] { throw "the prose is wrong"; }
    let given = attempt("speed", [ship]);
    let advice = if type_of(given) == "i64" && given == 0 {
        " Dividing whole numbers drops the remainder."
    } else if type_of(given) == "f64" && given < 0.0 {
        " A speed is never negative: `abs` drops a minus sign."
    } else { "" };
    expect_equal(given, item[3],
        `That is not the speed of the ${item[0]} when it flies ${item[2]}.${advice}`);
}

// %% [wrong]
fn speed(g) { let f = g.classify(); max(abs(f.down), abs(f.right)) / f.period }

// %% [right]
fn speed(g) { let h = g.after(40); max(abs(h.top - g.top), abs(h.left - g.left)) / 40.0 }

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
// Or hold the race. Find `load("LWSS").after(10 ** 4).left`, do the same for the
// glider, and subtract.

// %% [solution]
let lead = load("LWSS").after(10 ** 4).left - load("glider").after(10 ** 4).left;
if lead != 2500 { throw "the prose is wrong"; }
lead

// %% [wrong]
5000

// %% [right]
2,500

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

// %% [markdown]
// Now for a target. `g.place(pattern, row, col)` adds a pattern to `g`, with the
// top left corner of its box at that row and column. It changes `g` itself.

// %%
let g = load("glider");
g.place(load("block"), 6, 12);
animate(g, 32);

// %% [markdown]
// A miss! Try again, with the block further left. This time the code uses `+`,
// which joins two grids into a new one and changes neither.

// %%
let g = load("glider") + load("block").moved(6, 6);
animate(g, 24);

// %% [write] aim
// A glider with its corner at (0, 0) wipes out a block at (6, 6), and itself too.
// It flies one row down for each column right.
//
// Write `aim(row, col)`. It gives a grid with **one glider** on it, which will
// destroy a block whose corner is at that row and column. Nothing may be left.
// The glider's top must start **at least 10 rows away** from `row`.
//
// Give only the glider. The block will be added for you.

// %% [starter]
fn aim(row, col) {
    load("glider").moved(0, 0)   // where should it start?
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
    require(abs(shot.top - spot[0]) >= 10,
        `${asked} put the glider's top in row ${shot.top}. Start at least 10 rows from the block.`);
    let scene = shot + block.moved(spot[0], spot[1]);
    let fate = scene.classify();
    let start = `${asked} put the glider at (${shot.top}, ${shot.left})`;
    require(fate.lifespan != 0, `${start}, and it missed the block.`);
    require(fate.kind == "dies", `${start}. It hit the block, but left ${fate.final_population} cells.`);
}

// %% [wrong]
fn aim(row, col) { load("glider").moved(row - 10, col) }

// %% [wrong]
fn aim(row, col) { load("glider").moved(row - 6, col - 6) }

// %% [right]
fn aim(r, c) { let g = plane(); g.place(load("glider").rotated(180), r + 30, c + 30); g }

// %% [explanation]
// Five targets, five hits. To watch one, type:
//
// ```
// animate(aim(20, 35) + load("block").moved(20, 35), 50)
// ```

// %% [build] crash
// Last, make a mess. Set up **two spaceships** so that they crash, and the grid
// takes **at least 100 generations** to settle. There are many right answers.
//
// Use any ships, at any angle. Here is a crash that is over too soon:
//
// ```
// let ship = load("LWSS");
// let answer = ship + ship.rotated(180).moved(2, 20);
// ```
//
// Type both lines, then change the numbers. It is the wreck that must last, so
// start the ships within 40 squares of each other.

// %% [hint]
// Press Up, and change one number at a time. `animate(answer, 100)` shows what
// happened. Moving a ship by one row can change everything.

// %% [hint]
// Let a loop try the rows for you. This sends an LWSS across a glider's path:
//
// ```
// let ship = load("LWSS").rotated(180);
// for row in 5..16 {
//     let g = load("glider") + ship.moved(row, 30);
//     print(`${row}: ${g.classify()}`);
// }
// ```

// %% [solution]
let answer = load("glider") + load("LWSS").rotated(180).moved(9, 30);

// %% [check]
let example = (load("LWSS") + load("LWSS").rotated(180).moved(2, 20)).classify().lifespan;
if example == 0 || example >= 100 { throw "the prose is wrong"; }
let objects = answer.census();
let ships = 0;
for object in objects {
    if object.apgcode.starts_with("xq") { ships += object.count; }
}
require(ships == 2 && objects.total == 2,
    `Start with two separate spaceships, and nothing else. Spaceships found: ${ships}. Other things: ${objects.total - ships}.`);
// 40 squares between the ships, and room for the longest ship on each side.
require(max(answer.height, answer.width) <= 54,
    `That is ${answer.height} rows by ${answer.width} columns. Start the ships within 40 squares.`);
let fate = answer.classify();
require(fate.kind != "spaceship" && fate.lifespan != 0, "Those two ships never meet.");
require((fate.lifespan ?? 100) >= 100, `That is ${describe(answer)}. It must take at least 100.`);

// %% [wrong]
let answer = load("LWSS") + load("LWSS").rotated(180).moved(2, 20);

// %% [wrong]
let answer = load("glider") + load("glider").moved(0, 10);

// %% [wrong]
let answer = load("R-pentomino");

// %% [right]
let answer = load("LWSS") + load("LWSS").flipped("left-right").moved(5, 20);

// %% [explanation]
// Type `animate(answer, 200)` to watch, and `answer.classify()` for the report.

// %% [markdown]
// A spaceship carries news from one place to another, on a timetable that you can
// work out. Where it lands, it can destroy things or make them.
//
// You can now find a pattern with `top` and `left`, and arrange a scene with
// `moved`, `place` and `+`. So far you have launched every glider yourself. In the
// next lesson you will build a machine to do it.
