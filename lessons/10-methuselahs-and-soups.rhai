// %% [markdown]
// # Methuselahs and soups
//
// Most small patterns settle down in a few generations. A few take far longer.
// They are called **methuselahs**, after the oldest man in the Bible. This one
// starts with just seven cells.

// %%
let g = load("diehard");
animate(g, 60);

// %% [predict] diehard-fate
// The pattern in `g` began with 7 cells, and is still busy at generation 60. How
// many cells do you think it has at generation 200?
//
// Guess. A wrong guess earns a clue.

// %% [hint]
// Its name is **diehard**. That does not mean that it never dies.

// %% [solution]
if g.population != 7 || g.classify().lifespan != 130 { throw "the prose is wrong"; }
g.after(200).population

// %% [wrong]
7

// %% [right]
zero

// %% [without] after, step, settled, classify, populations
// Guess this one. You can run it afterwards.

// %% [miss]
// Here is generation 128. Work out the next two generations by hand.
print(g.after(128));

// %% [explanation]
// It struggles on, and then vanishes without a trace at generation 130. The time
// that a pattern takes to die or settle is its **lifespan**.

// %% [reveal]
animate(g.after(100), 30);

// %% [explanation]
// `g.populations(140)` gives an array: the population now, and after each of the
// next 140 generations. `plot` draws an array as a graph. Here is diehard's life.

// %% [reveal]
plot(g.populations(140));

// %% [write] peak
// Write `peak(g, generations)`. It gives the **largest population** that `g` has
// at any time from now until that many generations have passed.
//
// `g.populations(generations)` gives you all the numbers. Look through them
// with a loop of your own.

// %% [starter]
fn peak(g, generations) {
    let best = 0;
    // look at each population, and remember the biggest
    best
}

// %% [hint]
// Loop over the array: `for n in g.populations(generations) { ... }`.

// %% [hint]
// Whenever `n` is bigger than `best`, make it the new `best`.

// %% [solution]
fn peak(g, generations) {
    let best = 0;
    for n in g.populations(generations) {
        if n > best { best = n; }
    }
    best
}

// %% [check]
for trial in [[load("diehard"), 140], [load("acorn"), 50], [parse("O.O"), 5], [parse("OO\nO."), 0], [parse("OO\nO."), 1]] {
    expect("peak", trial, peak(trial[0], trial[1]));
}
require(effort("peak", [load("diehard"), 140]).statements > 100, "Right, but a built-in function did the looking. Go through the numbers with a loop of your own.");
if peak(load("diehard"), 140) != 40 { throw "the prose is wrong"; }

// %% [right]
fn peak(g, n) { let most = g.population; for i in 0..n { g.step(); most = max(most, g.population); } most }

// %% [wrong]
fn peak(g, generations) { 40 }

// %% [wrong]
fn peak(g, n) { g.populations(n).max() }

// %% [miss]
// Yours gives the last population. Keep a number only if it is larger than the
// best so far.
fn peak(g, generations) { g.after(generations).population }

// %% [miss]
// Yours leaves out the last generation. A range stops just before its last number.
fn peak(g, n) { let most = 0; for i in 0..n { most = max(most, g.after(i).population); } most }

// %% [miss]
// Yours leaves out the population at the start.
fn peak(g, n) { let most = 0; for i in 0..n { g.step(); most = max(most, g.population); } most }

// %% [miss]
// Yours always gives 0. Is the comparison the right way round? And change the
// variable with no `let`, which would make a new one.
fn peak(g, n) { 0 }

// %% [miss]
// Yours gives the first population. Is there a `return` inside the loop?
fn peak(g, n) { g.population }

// %% [explanation]
// Diehard peaks at 40 cells. Nothing about it then suggests that the end is near.

// %% [markdown]
// The most famous methuselah has only five cells. It is the **R-pentomino**.
// Conway tried to follow it by hand, and it would not settle.

// %%
let r = load("R-pentomino");
animate(r, 80);

// %% [predict] r-lifespan
// What is the lifespan of the R-pentomino, the five cells in `r`? Gliders that
// fly away for ever count as settled.
//
// Plot its populations for long enough to see it settle. `plot(r.populations(140))`
// is a start. Read the answer from your plot, **to within 100 generations**.

// %% [hint]
// Start with `plot(r.populations(500))`. If the line is still jagged at the end,
// plot more generations.

// %% [hint]
// `plot(r.populations(1500))` is enough. Where does the line go flat for good?

// %% [solution]
let acorn = load("acorn");
let fate = acorn.classify();
if r.population != 5 || acorn.population != 7 || fate.lifespan != 5206 || fate.final_population != 633 {
    throw "the prose is wrong";
}
r.classify().lifespan

// %% [wrong]
116

// %% [right]
1103 generations

// %% [check]
require(abs(answer - 1103) <= 110, if answer < 1103 { "It is still changing then." } else { "It settled some time before that." });
if r.classify().lifespan != 1103 { throw "the prose is wrong"; }

// %% [without] classify, settled
// It would just tell you. Read this one from a plot.

// %% [miss] 116
// That is the height of the flat line, which is a population. Generations go
// along the bottom.

// %% [miss]
// Try `plot(r.populations(1500))`, and look for where the line goes flat for
// good.

// %% [right]
about 1000

// %% [wrong]
1500

// %% [explanation]
// `classify` finds the exact generation.

// %% [reveal]
print(r.classify());

// %% [markdown]
// The **acorn** does better still. Its seven cells take 5206 generations to grow
// into 633. You could not tell by looking: you have to run it.

// %%
plot(load("acorn").populations(6000));

// %% [markdown]
// How does anyone find such things? One way is to try random patterns, which are
// called **soups**. `soup` takes rows, columns, a density and a seed. A **density**
// of 0.3 gives each cell a 30% chance of starting alive.

// %%
animate(soup(14, 30, 0.3, 1), 60);

// %% [markdown]
// A computer's random numbers come from a formula. The **seed** is the number that
// starts the formula off. The same seed always gives the same soup, and another
// seed gives another soup.
//
// So anyone can repeat your experiment, as long as you tell them your seeds.

// %%
print(soup(40, 40, 0.3, 1) == soup(40, 40, 0.3, 1));
print(soup(40, 40, 0.3, 1) == soup(40, 40, 0.3, 2));

// %% [write] survivors
// One soup might be a fluke, so take the average of several.
//
// Write `survivors(density, trials)`. It makes that many 40x40 soups, with seeds
// 1, 2, 3 and so on, and runs each for 100 generations. It gives their **average
// population**. Whole-number division is close enough.

// %% [starter]
fn survivors(density, trials) {
    let total = 0;
    // for each seed, run soup(40, 40, density, seed)
    total / trials
}

// %% [hint]
// `for seed in 1..trials + 1` counts from 1 up to `trials`.

// %% [hint]
// Inside the loop, add `soup(40, 40, density, seed).after(100).population` to
// `total`.

// %% [solution]
fn survivors(density, trials) {
    let total = 0;
    for seed in 1..trials + 1 {
        total += soup(40, 40, density, seed).after(100).population;
    }
    total / trials
}

// %% [check]
let first = attempt("survivors", [0.3, 1]);
if type_of(first) in ["i64", "f64"] {
    require(first != soup(40, 40, 0.3, 0).after(100).population,
        "Your first soup has seed 0. The seeds must start at 1.");
    require(first != 0,
        "`survivors(0.3, 1)` gave 0. Does your loop run when `trials` is 1? A range leaves out its last number, so `1..1` is empty.");
}
for trial in [[0.3, 1], [0.3, 4], [0.1, 3], [0.6, 7]] {
    let given = attempt("survivors", trial);
    let right = survivors(trial[0], trial[1]);
    // An exact or a rounded average is right too.
    let total = 0.0;
    for seed in 1..=trial[1] { total += soup(40, 40, trial[0], seed).after(100).population; }
    if type_of(given) in ["i64", "f64"] && abs(given - total / trial[1]) < 1.0 { continue; }
    expect("survivors", trial, right);
}

// %% [wrong]
fn survivors(d, trials) { let t = 0; for s in 0..trials { t += soup(40, 40, d, s).after(100).population; } t / trials }

// %% [wrong]
fn survivors(d, trials) { let t = 0; for s in 1..trials { t += soup(40, 40, d, s).after(100).population; } t / trials }

// %% [right]
fn survivors(d, trials) { let t = 0.0; for s in 1..=trials { t += soup(40, 40, d, s).after(100).population; } t / trials }

// %% [miss]
// Yours gives what the first soup has. Each trial needs its own seed, and the
// result comes after the loop.
fn survivors(d, trials) { soup(40, 40, d, 1).after(100).population }

// %% [miss]
// Yours acts as if the density were always 0.3. Use the parameter.
fn survivors(d, trials) { let t = 0; for s in 1..=trials { t += soup(40, 40, 0.3, s).after(100).population; } t / trials }

// %% [miss]
// That is the total. Divide it by the number of trials.
fn survivors(d, trials) { let t = 0; for s in 1..=trials { t += soup(40, 40, d, s).after(100).population; } t }

// %% [miss]
// Yours counts each soup as it starts. Count it `after(100)`.
fn survivors(d, trials) { let t = 0; for s in 1..=trials { t += soup(40, 40, d, s).population; } t / trials }

// %% [miss]
// Yours keeps only the last soup. `=` replaces the total, and `+=` adds to it.
fn survivors(d, trials) { soup(40, 40, d, trials).after(100).population / trials }

// %% [miss]
// Yours makes the same soup every time. Its seed must be the loop's variable, and
// not `trials`.
fn survivors(d, trials) { soup(40, 40, d, trials).after(100).population }

// %% [miss]
// Yours counts at generation 99. The start is generation 0, so go one further.
fn survivors(d, trials) { let t = 0; for s in 1..=trials { t += soup(40, 40, d, s).after(99).population; } t / trials }

// %% [predict] best-density
// Take three batches of soups. The **thin** ones have density 0.05, the **medium**
// ones 0.3, and the **thick** ones 0.9. Which batch has the most cells left after
// 100 generations? Answer thin, medium or thick.

// %% [hint]
// Think about loneliness and overcrowding. Or try `survivors(0.9, 10)`.

// %% [solution]
let middle = [20, 30, 40, 50].map(|percent| survivors(percent / 100.0, 10));
middle.sort();
if middle[3] * 2 > middle[0] * 3 { throw "the prose is wrong"; }
let left = [0.05, 0.3, 0.9].map(|density| survivors(density, 10));
["thin", "medium", "thick"][left.index_of(max(left[0], max(left[1], left[2])))]

// %% [check]
let said = `${answer}`.to_lower();
require(said in ["thin", "medium", "thick", "0.05", "0.3", "0.9"], "Answer thin, medium or thick.");
require(said in ["medium", "0.3"], "Not those. A cell needs 2 or 3 neighbours to go on. Which batch comes nearest?");

// %% [miss] thick
// The thick soups start with the most cells. But how many neighbours has each
// cell?

// %% [miss] thin
// In a thin soup, how many cells have enough neighbours to survive?

// %% [wrong]
thin medium thick

// %% [wrong]
not medium

// %% [right]
0.3

// %% [right]
the medium ones

// %% [right]
Medium

// %% [explanation]
// Thin soups die of loneliness, and thick ones of overcrowding. To see the whole
// picture, we can **sweep** through the densities, and keep a point for each.
//
// `points` is an array of `[x, y]` pairs. Dividing by `10.0`, with its decimal
// point, keeps the fraction.

// %% [reveal]
let points = [];
for tenths in 0..11 {
    let density = tenths / 10.0;
    points.push([density, survivors(density, 10)]);
}

// %% [explanation]
// Starting density runs along the bottom, and survivors up the side. From 0.2 to
// 0.5, it makes little difference how many cells you start with.

// %% [reveal]
plot(points);

// %% [predict] commonest-ash
// When a soup has burnt out, the objects that are left are called its **ash**.
// Which object is the most common in ash? Answer with its name.
//
// One soup might mislead you, so count several. This counts one, and `settled` runs
// it to the end of its lifespan: `soup(64, 64, 0.35, 1).settled().census()`

// %% [hint]
// Small objects form by accident more easily than big ones. The census lists the
// commonest first.

// %% [solution]
let ash = plane().census();
for seed in 1..11 { ash += soup(64, 64, 0.35, seed).settled().census(); }
if (ash.block + ash.blinker + ash.beehive) * 4 <= ash.total * 3 { throw "the prose is wrong"; }
ash.objects[0].name

// %% [miss] blinker
// Blinkers come a close second, and win in some soups. Try more seeds, or a
// larger soup.

// %% [miss]
// Something else is more common. A census lists the commonest first, so look at
// its top line for a few seeds.

// %% [right]
Blocks

// %% [wrong]
glider

// %% [right]
a block

// %% [wrong]
not a block

// %% [wrong]
block blinker beehive

// %% [explanation]
// Censuses can be added up. In ten soups, three kinds of object make up more than
// three quarters of the ash. Every soup is different, but their ash is much alike.

// %% [reveal]
let ash = plane().census();   // an empty census
for seed in 1..11 {
    ash += soup(64, 64, 0.35, seed).settled().census();
}
print(`${ash.block} blocks, ${ash.blinker} blinkers`);
print(`${ash.beehive} beehives, ${ash.total} objects in all`);

// %% [markdown]
// Now you can go hunting. `on_plane` lifts a tiny soup off its board, so that it
// has room to spread. A loop can then try one seed after another.
//
// Some patterns, such as still lifes, have no lifespan to report. `?? 0` means
// "or 0, if there is none".

// %%
for seed in 1..7 {
    let tiny = soup(5, 5, 0.4, seed).on_plane();
    let lifespan = tiny.classify().lifespan ?? 0;
    print(`seed ${seed}: lifespan ${lifespan}`);
}

// %% [build] own-methuselah
// Find a methuselah of your own. It must fit in a **5x5** box, and beat the
// R-pentomino, with a lifespan of **more than 1103** on the plane.
//
// You can draw one, but a search is quicker. When you have found a good seed, hand
// it in like this, with your seed in place of the 1:
//
// `let answer = soup(5, 5, 0.4, 1).on_plane();`

// %% [starter]
for seed in 1..7 {
    let tiny = soup(5, 5, 0.4, seed).on_plane();
    let lifespan = tiny.classify().lifespan ?? 0;
    // print only the good seeds, and change the 7 above to try more
}

// %% [hint]
// Good seeds are rare. Try a couple of hundred.

// %% [hint]
// Put this in the loop: `if lifespan > 1103 { print(seed); }`

// %% [solution]
let seed = 1;
let answer = soup(5, 5, 0.4, seed).on_plane();
while (answer.classify().lifespan ?? 0) <= 1103 {
    seed += 1;
    answer = soup(5, 5, 0.4, seed).on_plane();
}

// %% [check]
let answer = in_life(answer);
require(answer.height <= 5 && answer.width <= 5,
    `That is ${answer.height}x${answer.width}. It must fit in 5x5.`);
let fate = answer.on_plane().classify();
require((fate.lifespan ?? 0) > 1103 || fate.kind == "unknown",
    `That is ${describe(answer.on_plane())}. It must settle or die, but only after more than 1103 generations.`);
if soup(5, 5, 0.4, 99).on_plane().classify().lifespan <= 5206 { throw "the prose is wrong"; }

// %% [wrong]
.OO
OO.
.O.

// %% [wrong]
OO
OO

// %% [right]
OO...
OO...
.O.OO
...O.

// %% [wrong]
let answer = load("acorn");

// %% [wrong]
let answer = soup(5, 5, 0.4, 1).with_rule("Seeds");

// %% [explanation]
// Type `plot(answer.on_plane().populations(3000))` to see its story. Can you beat
// the acorn's 5206 too? One of the first hundred seeds does, at density 0.4.

// %% [markdown]
// You cannot guess one pattern's future from its size. But you can learn what
// patterns usually do: fix your seeds, run many trials, and plot the results.
//
// Every pattern in this lesson died or settled in the end, even the acorn. Must
// they all? That is the question for the next lesson.
