// %% [markdown]
// # Growth without end
//
// Conway asked whether any pattern could grow for ever. Bill Gosper's **gun** showed
// that one can. In this lesson you will meet three ways to grow, and race them.

// %%
let gun = load("Gosper gun");
animate(gun, 60);

// %% [predict] gun-count
// The Gosper gun starts with 36 cells. Every 30 generations it is back as it was,
// and has made one more glider of 5 cells.
//
// What is the whole population at generation 300? Work it out without running it.

// %% [hint]
// How many gliders are made in 300 generations? Do not forget the gun itself.

// %% [solution]
if gun.population != 36 || gun.classify().period != 30 || gun.after(30).population != 41 {
    throw "the prose is wrong";
}
gun.after(300).population

// %% [wrong]
50

// %% [right]
let answer = 36 + 10 * 5;

// %% [without] after, step, settled, classify, populations
// Work this one out for yourself. You can run it afterwards.

// %% [miss] 50
// That is the ten gliders. The gun is still there too.

// %% [miss] 46
// There are ten gliders, and each has 5 cells.

// %% [miss]
// At generation 30 there are 36 + 5 cells, and at generation 60 there are
// 36 + 5 + 5.

// %% [explanation]
// The gun and ten gliders. The graph wobbles, but it climbs along a straight line.
// This is called **linear** growth.

// %% [reveal]
plot(gun.populations(600));

// %% [write] gain
// To compare growers, we need a measurement. Write `gain(g, from, to)`. It gives
// the number of cells that `g` gains between generation `from` and generation
// `to`. If the pattern shrinks, the result is negative.
//
// For example, `gain(gun, 30, 90)` is 10: two gliders.

// %% [hint]
// `g.after(from).population` is the population at the first of those times.

// %% [hint]
// Take the earlier population away from the later one.

// %% [solution]
fn gain(g, from, to) {
    g.after(to).population - g.after(from).population
}

// %% [check]
if gain(gun, 30, 90) != 10 { throw "the prose is wrong"; }
require(type_of(attempt("gain", [load("block"), 0, 9])) != type_of(gun),
    "Your function gives a pattern, but it should give a number. `.population` counts a pattern's cells.");
for trial in [[load("Gosper gun"), 30, 90], [load("acorn"), 10, 50], [load("diehard"), 100, 140], [load("block"), 0, 9]] {
    expect("gain", trial, gain(trial[0], trial[1], trial[2]));
}

// %% [wrong]
fn gain(g, from, to) { g.after(to) - g.after(from) }

// %% [right]
fn gain(g, a, b) { let counts = g.populations(b); counts[b] - counts[a] }

// %% [wrong]
fn gain(g, from, to) { (to - from) / 6 }

// %% [miss]
// Yours counts from generation 0. Count from generation `from`.
fn gain(g, from, to) { g.after(to).population - g.population }

// %% [miss]
// Yours drops the minus sign. A pattern that shrinks has a negative gain.
fn gain(g, from, to) { abs(g.after(to).population - g.after(from).population) }

// %% [miss]
// Yours changes `g`, and then goes on from there, so it ends at generation `from +
// to`. Leave `g` as it is: `g.after(from)` and `g.after(to)` both count from its
// start.
fn gain(g, from, to) { g.step(from); let a = g.population; g.step(to); g.population - a }

// %% [miss]
// Your subtraction is the wrong way round. Take the earlier population from the
// later one.
fn gain(g, from, to) { g.after(from).population - g.after(to).population }

// %% [miss]
// Yours runs for the right length of time, but starts at generation 0. Start at
// `from`.
fn gain(g, from, to) { g.after(to - from).population - g.population }

// %% [miss]
// Yours subtracts one **grid** from another, which leaves the cells that are in new
// places. Take each `population` first, and subtract the two numbers.
fn gain(g, from, to) { (g.after(to) - g.after(from)).population }

// %% [explanation]
// Take care: a gain is only evidence. The acorn gains cells for thousands of
// generations, and then stops. We are sure of the gun because it repeats.

// %% [markdown]
// A gun stays where it is, and sends things away. A **puffer** does the opposite.
// It flies along like a spaceship, and leaves a trail of wreckage behind it.
//
// This is the **puffer train**, turned so that it flies to the right.

// %%
let puffer = load("puffer train").rotated(90);
animate(puffer, 80);

// %% [predict] gun-or-puffer
// The gun starts with 36 cells, and the puffer train with only 22. Will the gun
// still have more cells at generation 1000? Answer yes or no.

// %% [hint]
// The gun makes 5 cells in 30 generations. Watch how much the puffer drops in that
// time: `animate(puffer, 30)`.

// %% [solution]
if puffer.population != 22 || puffer.after(100).left + puffer.after(100).width <= 50 { throw "the prose is wrong"; }
if puffer.after(1000).population <= 10 * gun.after(1000).population { throw "the prose is wrong"; }
gun.after(1000).population > puffer.after(1000).population

// %% [wrong]
yes

// %% [right]
No

// %% [miss]
// Look at the first 200 generations alone:
print(`The gun gains ${gain(gun, 0, 200)} cells, and the puffer ${gain(puffer, 0, 200)}.`);

// %% [explanation]
// By then the puffer train has more than ten times as many cells as the gun.

// %% [explanation]
// `plot` draws several lines if you give it a **map**: a set of values, each with a
// name. A map is written `#{ name: value, ... }`. Both grow, but one is far faster.

// %% [reveal]
plot(#{ gun: gun.populations(1000), puffer: puffer.populations(1000) });

// %% [markdown]
// Guns and puffers look like machines, carefully put together. But endless growth
// can start from much less. Here are three famous **seeds**: not numbers this
// time, but small patterns that grow. The first has just 10 cells. The second fits
// in a 5x5 box. The third is a single row.

// %%
let ten = load("infinite growth 10-cell");
let square = load("infinite growth 5x5");
let line = load("infinite growth 1x39");
print(ten + square.moved(0, 12) + line.moved(7, 0));

// %% [markdown]
// Each seed starts out as a mess, like a methuselah. Then at least one small
// puffer, called a **switch engine**, crawls out of it and lays blocks for ever.
//
// Count the blocks as time goes by. To watch, try `animate(ten.after(900), 200)`.

// %%
for n in [1000, 2000, 3000] {
    let blocks = [];
    for seed in [ten, square, line] {
        blocks.push(seed.after(n).census().block);
    }
    print(`generation ${n}: ${blocks} blocks`);
}

// %% [predict] fragile
// The seed `ten` has 10 cells, and grows for ever. Rub out one cell, and you have a
// pattern of 9. There are ten ways to do that.
//
// How many of those ten patterns still grow for ever? Guess, or test one:
//
// ```
// let damaged = ten;
// damaged[0][6] = 0;
// damaged.classify()
// ```

// %% [hint]
// `ten.cells` lists the live cells, each with a `.row` and a `.col`. Loop over it,
// and damage a fresh copy each time.

// %% [hint]
// If any of them did grow, would the one with 10 cells be famous?

// %% [solution]
if ten.population != 10 || ten[0][6] != 1 || square.height != 5 || square.width != 5 || line.height != 1 {
    throw "the prose is wrong";
}
for seed in [ten, square, line] {
    if seed.classify().kind != "grows" { throw "the prose is wrong"; }
}
let growers = 0;
for cell in ten.cells {
    let damaged = ten;
    damaged[cell.row][cell.col] = 0;
    if !(damaged.classify().kind in ["dies", "settles"]) { growers += 1; }
}
growers

// %% [wrong]
10

// %% [right]
zero

// %% [miss]
// Here is what happens without the first three cells, one at a time. A loop over
// `ten.cells` can try all ten.
for i in 0..3 {
    let damaged = ten;
    damaged[ten.cells[i].row][ten.cells[i].col] = 0;
    print(damaged.classify());
}

// %% [explanation]
// Not one. Every cell is needed.

// %% [reveal]
for cell in ten.cells {
    let damaged = ten;
    damaged[cell.row][cell.col] = 0;
    print(damaged.classify());
}

// %% [markdown]
// So far, every grower has left a trail, and most of the plane has stayed empty.
// A **spacefiller** spreads in all four directions, and fills the space between
// with stripes. This one is called **Max**.

// %%
let filler = load("Max");
animate(filler, 40);

// %% [predict] double-the-time
// Run a gun for twice as long, and it makes twice as many gliders.
//
// The spacefiller Max is a growing diamond, full of stripes. It has about 12,000
// cells at generation 200. About **how many times** as many has it at generation
// 400? Answer with the nearest whole number.

// %% [hint]
// The diamond becomes about twice as wide. It also becomes about twice as high.

// %% [hint]
// What happens to the area of a square when you double its sides?

// %% [solution]
let early = filler.after(200).population;
if early / 1000 != 12 { throw "the prose is wrong"; }
(filler.after(400).population.to_float() / early).round().to_int()

// %% [wrong]
2

// %% [right]
four

// %% [without] after, step, settled, classify, populations
// Work this one out for yourself. You can run it afterwards.

// %% [miss] 2
// It is twice as wide, but twice as high as well. How many small squares fit in
// one with sides twice as long?

// %% [miss] 48000
// That is a number of cells. The question is how many **times** 12,000 that is.

// %% [miss]
// A square of 3 by 3 has 9 cells, and one of 6 by 6 has 36. How many times as
// many is that?

// %% [right]
4x

// %% [right]
about 4 times

// %% [explanation]
// Twice as wide and twice as high makes four times the area. This is **quadratic**
// growth, and its graph curves upwards.

// %% [reveal]
plot(filler.populations(400));

// %% [predict] speed-limit
// Could some cleverer pattern **double** its population every 100 generations, and
// keep that up for ever? Answer yes or no.

// %% [hint]
// A cell can only be born next to live cells. How far can a pattern spread in one
// generation?

// %% [hint]
// In `n` generations, a pattern can spread at most `n` cells each way. How many
// cells fit in that box? Compare that with doubling, for a large `n`.

// %% [solution]
// By generation 3000, doubling needs more cells than there is room for.
10 * 2 ** 30 <= (10 + 2 * 3000) ** 2

// %% [wrong]
yes

// %% [right]
No

// %% [miss]
// Ten doublings make 1,000 times the cells, and twenty make a million times. But
// in twice the time, a pattern can only get twice as wide and twice as high.

// %% [explanation]
// A pattern spreads by at most one cell a generation, so the room it can reach
// grows only quadratically. Doubling always runs out of room. Suppose that a
// pattern starts with 10 cells in a 10x10 box. `**` means "to the power of".

// %% [reveal]
for n in [1000, 2000, 3000] {
    let needed = 10 * 2 ** (n / 100);
    let room = (10 + 2 * n) ** 2;
    print(`generation ${n}: needs ${needed}, room for ${room}`);
}

// %% [build] grow-your-own
// Build a grower of your own. It may start with **at most 60 cells**, and must have
// **at least 4000** at generation 1000.
//
// Use any parts you like, such as `gun`, `puffer`, `ten` or `load("acorn")`. `+`
// puts patterns together, and `moved` and `rotated` arrange them. This one is too
// slow, but shows the form:
//
// `let answer = gun + ten.moved(-50, 0);`

// %% [hint]
// Measure the parts first, with `gain(puffer, 0, 1000)`. Which gives you the most
// for its cells?

// %% [hint]
// One puffer is not enough, but you can afford two. Do not let them crash into
// each other's smoke.

// %% [solution]
let answer = puffer + puffer.rotated(180).moved(0, -200);

// %% [check]
let answer = in_life(answer);
if puffer.after(1000).population >= 4000 || filler.population <= 60 { throw "the prose is wrong"; }
require(answer.population <= 60, `That has ${answer.population} cells. Use 60 at most.`);
let count = answer.after(1000).population;
require(count >= 4000, `Yours starts with ${answer.population} cells, and has ${count} at generation 1000. It needs 4000 or more. Try faster growers. Parts that lie on each other count only once, and those that crash spoil each other, so keep them apart with ` + "`moved`.");

// %% [wrong]
let answer = gun + ten.moved(-50, 0);

// %% [wrong]
let answer = load("Max");

// %% [right]
let answer = load("puffer train") + load("puffer train").moved(0, 300);

// %% [wrong]
let answer = parse("OO\n.O").with_rule("Seeds");

// %% [wrong]
let answer = puffer;

// %% [wrong]
let answer = load("block").on_board(200, 200).with_edge("alive");

// %% [explanation]
// Type `plot(answer.populations(1000))` to see it climb. How much higher can you
// get with the same 60 cells?

// %% [markdown]
// You have seen three ways to grow for ever.
//
// | Grower | What it does | Growth |
// |---|---|---|
// | Gun | Stays put, and sends out spaceships | Linear |
// | Puffer | Flies, and leaves a trail | Linear |
// | Spacefiller | Spreads every way at once | Quadratic |
//
// In Life, endless growth is possible but rare. In the next lesson you will change
// the rules, and see how fine that balance is.
