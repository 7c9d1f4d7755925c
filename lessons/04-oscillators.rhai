// %% [markdown]
// # Oscillators
//
// This is the **figure eight**. It keeps coming back to how it began. In this
// lesson you will build a tool to time such patterns, and then hunt for more.

// %%
animate(load("figure eight"), 32);

// %% [markdown]
// This one is the **pulsar**. Try to count its beats.

// %%
animate(load("pulsar"), 18);

// %% [predict] pulsar-period
// A pattern that comes back to the same cells in the same places is an
// **oscillator**. The number of generations it takes is its **period**. The
// blinker has period 2.
//
// What is the period of the pulsar? Guess from what you saw, or test an idea:
// `load("pulsar") == load("pulsar").after(2)`

// %% [hint]
// Press Up to bring that line back, and change the number until you get `true`.
// The period is the smallest number above 0 that works.

// %% [solution]
let beat = load("pulsar").classify().period;
if beat != 3 || load("blinker").classify().period != 2 { throw "the prose is wrong"; }
beat

// %% [wrong]
6

// %% [right]
three

// %% [without] classify, census, apgcode
// It would just tell you. Measure it for yourself.

// %% [miss]
if answer in 1..1000 && load("pulsar").after(answer) == load("pulsar") {
    print("It is back by then, but it was back sooner too.");
} else {
    print("It is not back yet, or is no longer. Test numbers with the line above, from 1 up.");
}

// %% [wrong]
not 3

// %% [explanation]
// It is back after 3, 6, 9 and so on, and the period is the first of these.
// Trying numbers one by one is dull work. Soon the computer will do it for you.

// %% [markdown]
// A `for` loop can count. The **range** `0..4` means 0, 1, 2, 3: it stops just
// before the last number. To include the last number, write `0..=4`.
//
// Here the loop follows the **beacon**, an oscillator whose population changes.

// %%
let g = load("beacon");
for n in 0..4 {
    print(`generation ${n}: ${g.after(n).population} cells`);
}

// %% [markdown]
// There are two ways to move through time, and they are not the same.
//
// `g.after(1)` makes a **new grid**, and leaves `g` alone. `g.step()` makes
// nothing new. It **changes `g` itself**.

// %%
let g = load("beacon");
let later = g.after(5);
print(`g is at ${g.generation}, and later is at ${later.generation}`);
g.step();
print(`now g is at ${g.generation}`);

// %% [predict] copies
// The beacon has 6 cells, and one generation later it has 8.
//
// ```
// let start = load("beacon");
// let now = start;
// now.step();
// print(start.population);
// ```
//
// What number does this print? Make a guess before you try it.

// %% [hint]
// Does `let now = start` give one grid a second name, or make a second grid?
// Type the four lines to find out.

// %% [solution]
let start = load("beacon");
let now = start;
now.step();
if [start.population, now.population] != [6, 8] { throw "the prose is wrong"; }
start.population

// %% [wrong]
8

// %% [right]
6 cells

// %% [miss] 8
// That is the population of `now`. But `let now = start` made a second grid, and
// only that one was stepped.

// %% [miss]
// It prints the population of `start`, which is either 6 or 8. Was `start`
// stepped?

// %% [explanation]
// `let now = start` makes a **copy**, so stepping `now` does nothing to `start`.
// That is handy: you can keep the beginning safe, and compare with it later.

// %% [markdown]
// A `while` loop repeats for as long as its question is true. Use it when you do
// not know how many turns you will need. If one never ends, press <terminal>Ctrl-C</terminal>
// <page>Stop</page>.
//
// Here `count` is a **counter**. It starts at 0, and `count += 1` adds one to it
// on each turn. How long does a row of six cells last?

// %%
let g = parse("OOOOOO");
let count = 0;
while g.population > 0 {
    g.step();
    count += 1;
}
print(`gone after ${count} generations`);

// %% [markdown]
// Put that loop in a function, and it can time any pattern that dies.
//
// A function **sees only its parameters**, and the variables it makes itself. It
// cannot see your other variables, so pass in all it needs. What you pass in its
// brackets is copied, so `row` is unharmed here.

// %%
fn time_to_die(g) {
    let count = 0;
    while g.population > 0 { g.step(); count += 1; }
    count
}
let row = parse("OOOOOO");
print(time_to_die(row));
print(row.population);

// %% [write] my-period
// Write `my_period(g)`. It gives the number of generations that the oscillator
// `g` takes to come back to how it began. For a still life, that is 1.
//
// Use a loop and a counter, since `classify` is out of reach. Every pattern that
// you are given does come back, though one takes hundreds of generations.

// %% [starter]
fn my_period(g) {
    let now = g.after(1);
    let count = 1;
    // a while loop goes here
    count
}

// %% [hint]
// `g` stays as it began, and `now` runs ahead. Keep going while they differ.

// %% [hint]
// The loop starts with `while now != g {`. On each turn, step `now` and add one
// to `count`.

// %% [hint]
// Why does `now` start one generation ahead? If it started equal to `g`, the loop
// would stop before its first turn.

// %% [solution]
fn my_period(g) {
    let now = g.after(1);
    let count = 1;
    while now != g {
        now.step();
        count += 1;
    }
    count
}

// %% [check]
let names = ["blinker", "block", "pulsar", "clock", "octagon 2", "figure eight", "queen bee shuttle"];
for name in names {
    expect("my_period", [load(name)], load(name).classify().period);
}
expect("my_period", [load("toad").after(7)], 2);
// Periods 15, 8 and 7, side by side.
let slow = load("pentadecathlon") + load("figure eight").moved(0, 18)
    + parse("4b2o$5bo$4bo$3bob3o$3bobo2bo$2obo3bobo$2obo4bo$4b4o2$4b2o$4b2o!").moved(0, 30);
expect_equal(attempt("my_period", [slow]), 840,
    "Three oscillators side by side take 840 generations to come back together. Does your loop give up too soon? A `while` needs no limit.");

// %% [right]
fn my_period(g) { for n in 1..1000 { if g.after(n) == g { return n; } } }

// %% [without] classify, census, apgcode, settled
// Count the generations yourself, with a loop.

// %% [wrong]
fn my_period(g) { g.classify().period }

// %% [wrong]
fn my_period(g) { Fn("class" + "ify").call(g).period }

// %% [wrong]
fn my_period(g) { 2 }

// %% [wrong]
fn my_period(g) { for n in 1..=100 { if g.after(n) == g { return n; } } }

// %% [wrong]
fn my_period(g) { for n in 1..=3 { if g.after(n) == g { return n; } } 15 }

// %% [miss]
// Yours acts as if it compared populations. The same number of cells need not be
// the same cells. Compare the grids themselves.
fn my_period(g) { let n = 1; while g.after(n).population != g.population { n += 1; } n }

// %% [miss]
// Yours acts as if it compared shapes. A blinker has its shape again after one
// generation, but turned. Use `==` or `!=`.
fn my_period(g) { let n = 1; while !g.after(n).same_shape(g) { n += 1; } n }

// %% [miss]
// Yours always gives 0. Before any step a pattern equals itself, so take one step
// before the first comparison.
fn my_period(g) { let n = 0; while g.after(n) != g { n += 1; } n }

// %% [miss]
// Every result is one too small. Count the first step too.
fn my_period(g) { let n = 1; while g.after(n) != g { n += 1; } n - 1 }

// %% [miss]
// Every result is one too large. Your counter should be the number of steps that
// have been taken.
fn my_period(g) { let n = 1; while g.after(n) != g { n += 1; } n + 1 }

// %% [miss]
// Yours always gives 1. The loop must go on while the pattern **differs** from
// how it began, and each turn must change the counter, with `+= 1` and no `let`.
fn my_period(g) { 1 }

// %% [miss]
// Yours gives 2 for every oscillator, so it stops after one turn. An `if` does not
// repeat, and a `while` does. And step the copy, since `g` must stay as it began.
fn my_period(g) { let now = g.after(1); let count = 1; while now != g { g.step(); count += 1; } count }

// %% [explanation]
// You have built a measuring instrument. To watch it work a line at a time,
// <terminal>type `:trace my_period(load("pulsar"))`.</terminal>
// <page>add `my_period(load("pulsar"))` under it, and press Trace.</page>

// %% [predict] pentadecathlon
// This oscillator is the **pentadecathlon**. Its period is too long to see at a
// glance.
//
// ```
// . . O . . . . O . .
// O O . O O O O . O O
// . . O . . . . O . .
// ```
//
// What is its period? `load("pentadecathlon")` gives its grid, ready to pass to
// your function.

// %% [hint]
// Use your instrument: `my_period(load("pentadecathlon"))`.

// %% [solution]
let beat = load("pentadecathlon").classify().period;
if beat != 15 { throw "the prose is wrong"; }
beat

// %% [wrong]
10

// %% [right]
let answer = 5 + 10;

// %% [without] classify, census, apgcode
// You have an instrument of your own now: `my_period`.

// %% [miss]
// There is no need to guess. Give the pattern to your function:
// `my_period(load("pentadecathlon"))`.

// %% [explanation]
// The name gives it away: in Greek, *penta* is five and *deca* is ten.

// %% [reveal]
animate(load("pentadecathlon"), 30);

// %% [markdown]
// How does anyone find such a thing? One way is to try lots of simple patterns.
// Straight rows are as simple as they come, and a loop can make one.
//
// `plane()` is an empty grid with no edges. `g[0][col] = 1` brings a cell to life.

// %%
fn row_of(n) {
    let g = plane();
    for col in 0..n { g[0][col] = 1; }
    g
}
print(row_of(7).classify());

// %% [predict] which-row
// One straight row, between 1 and 14 cells long, turns into a pentadecathlon, the
// oscillator of period 15. How many cells are in that row?
//
// `row_of(7).classify()` reports on the row of 7. Write a `for` loop, and try all
// fourteen at once. A loop shows nothing by itself, so `print` each report.

// %% [hint]
// The range you want is `1..=14`. Print `n` beside each report, so that you can
// tell which is which.

// %% [hint]
// Type this, and look for period 15:
//
// ```
// for n in 1..=14 { print(`${n}: ${row_of(n).classify()}`); }
// ```

// %% [solution]
let found = [];
for n in 1..=14 {
    if row_of(n).settled().census().pentadecathlon == 1 { found.push(n); }
}
if found != [10] { throw "the prose is wrong"; }
found[0]

// %% [wrong]
12

// %% [right]
ten

// %% [miss]
// Here is what that row does. A loop can try all fourteen.
if answer in 1..=100 { print(`${answer}: ${row_of(answer).classify()}`); }

// %% [explanation]
// Here are all fourteen. Can you see any rule? One more cell changes everything.

// %% [reveal]
for n in 1..=14 { print(`${n}: ${row_of(n).classify()}`); }

// %% [predict] two-clocks
// Put a blinker (period 2) and a pulsar (period 3) on one grid, too far apart to
// touch. Together they count as one big oscillator.
//
// What is its period? That is, when is the **whole picture** first back to how it
// began?

// %% [hint]
// The blinker is back at 2, 4 and so on. List the times when the pulsar is back.

// %% [hint]
// Find the first number that is in both lists.

// %% [solution]
let both = (load("pulsar") + load("blinker").moved(0, 30)).classify().period;
if both != 6 { throw "the prose is wrong"; }
both

// %% [wrong]
5

// %% [right]
six

// %% [without] after, step, settled, classify, populations, my_period
// Work this one out for yourself. You can run it afterwards.

// %% [miss] 5
// Periods do not add up. At generation 5, is the blinker back? Is the pulsar?

// %% [miss]
// The blinker is back at 2, 4, 6, 8 and so on. At which of those is the pulsar
// first back too?

// %% [explanation]
// 6 is the first number in both the 2 times table and the 3 times table: their
// lowest common multiple. Two quick clocks make one slow clock.

// %% [build] seed
// Now go hunting. Draw a pattern of **at most 10 cells** that ends up as an
// **oscillator of period 3 or more**. The plain row of ten is taken, and nothing
// may fly away. There are many right answers.
//
// Try some drawings, or let a loop search for you. Print what it finds, and
// then hand that in with `let answer = ...;`
//
// It must be your own: `load` is out of reach.

// %% [hint]
// The pulsar is very symmetrical, and symmetrical seeds have the best chance of
// growing into one. Try a row with a gap in it.

// %% [hint]
// This tries a row of 11 with each of its cells missing in turn:
//
// ```
// for gap in 0..11 {
//     let g = row_of(11);
//     g[0][gap] = 0;
//     print(`${gap}: ${g.classify()}`);
// }
// ```

// %% [hint]
// Put the gap in the very middle, with five cells on each side.

// %% [solution]
let answer = parse("OOOOO.OOOOO");

// %% [check]
let answer = in_life(answer);
require(answer.population <= 10, `That has ${answer.population} cells. Use 10 at most.`);
require(!answer.same_shape(row_of(10)), "That is the plain row of ten. Find another seed.");
let fate = answer.classify();
require(fate.kind in ["settles", "oscillator"] && fate.period >= 3,
    `That is ${describe(answer)}. It must end as an oscillator of period 3 or more.`);
require(answer.settled().classify().kind == "oscillator",
    "Part of that pattern flies away, so the whole picture never comes back.");
if parse("OOOOO.OOOOO").settled().census().pulsar != 1 { throw "the prose is wrong"; }

// %% [wrong]
OOOOO

// %% [wrong]
OOOOOOOOOO

// %% [wrong]
.OO
OO.
.O.

// %% [right]
.O.
OOO
O.O
OOO
.O.

// %% [without] load
// Hunt for your own. You can draw it, or search with a loop.

// %% [wrong]
let answer = load("figure eight");

// %% [wrong]
let answer = parse("OOO").with_rule("B3/S12");

// %% [explanation]
// Type `animate(answer, 60)` to watch it grow.

// %% [markdown]
// An oscillator is a clock, and its period is the time that it takes to go round. A still
// life is just the dullest clock, with period 1.
//
// You can now count with `for`, wait with `while`, and keep a copy of a grid to
// compare with. But do not give `my_period` a glider: it would wait for ever. A
// glider gets its shape back, but never its place. That is the next lesson.
