// %% [markdown]
// # Ageing and cancer (optional)
//
// This lesson gives cells an age, and then builds a simple model of cancer. That
// illness touches many families. If you would rather leave it out, <terminal>type `:quit`
// and then `life learn 15`</terminal>
// <page>open lesson 15 from the list of lessons</page>. Nothing later depends on it.
//
// We begin with age alone. These cells change colour as they age<terminal>, if your
// screen has colour</terminal><page></page>.

// %%
let g = load("beacon");
g.track_ages();
animate(g, 30);

// %% [markdown]
// A cell's **age** is the number of generations that it has survived. A newborn
// has age 0. Age changes nothing in the rules: we are only keeping count.
//
// `g.track_ages()` starts the count, and `g.age(row, col)` reads it. In a block,
// every cell survives every time.

// %%
let g = load("block");
g.track_ages();
g.step(20);
g.age(0, 0)

// %% [predict] blinker-ends
// A blinker runs for 20 generations, and is back as it began.
//
// ```
// O O O
// ```
//
// How old is the cell at its left end? A newborn cell has age 0.

// %% [hint]
// One generation earlier, the blinker stood upright. Was that cell alive?

// %% [solution]
let b = load("blinker");
b.track_ages();
b.step(20);
b.age(0, 0)

// %% [wrong]
20

// %% [right]
zero

// %% [without] after, step, settled, classify, populations
// Work this one out for yourself. You can run it afterwards.

// %% [miss]
// The blinker is back as it began, but are these the same cells? In generation
// 19 it stood upright, and the left end was dead.

// %% [explanation]
// The ends are always newborn. Only the middle grows old:

// %% [reveal]
let g = load("blinker");
g.track_ages();
g.step(20);
[g.age(0, 0), g.age(0, 1), g.age(0, 2)]

// %% [markdown]
// `g.cells` is an array of the live cells. Each has a `.row` and a `.col`, so a
// loop can ask every one its age. This glider has flown for 100 generations, but
// all its cells are young. The pattern lasts, while its parts are replaced.

// %%
let g = load("glider");
g.track_ages();
g.step(100);
for cell in g.cells {
    print(`${cell} has age ${g.age(cell.row, cell.col)}`);
}

// %% [write] oldest
// Write `oldest(g)`, which gives the age of the oldest live cell in `g`, or 0 if
// there are no live cells. The grid is already tracking ages.
//
// `g.cells` lists the live cells, and `g.age(cell.row, cell.col)` is the age of
// one. `max(a, b)` gives the larger of two numbers.

// %% [hint]
// Keep the greatest age so far in a variable, which starts at 0.

// %% [hint]
// Inside `for cell in g.cells`, set `most = max(most, ...)`. After the loop, end
// the function with `most`.

// %% [solution]
fn oldest(g) {
    let most = 0;
    for cell in g.cells {
        most = max(most, g.age(cell.row, cell.col));
    }
    most
}

// %% [check]
for name in ["block", "blinker", "glider", "acorn", "diehard"] {
    for t in [7, 30, 131] {
        let g = load(name);
        g.track_ages();
        g.step(t);
        expect_equal(attempt("oldest", [g]), oldest(g),
            `That is not the greatest age in the ${name} after ${t} ` +
            "generations.");
    }
}

// %% [right]
fn oldest(g) { let all = [0]; for c in g.cells { all.push(g.age(c.row, c.col)); } all.sort(); all[-1] }

// %% [miss]
// Yours gives the age of the last cell. Keep the larger of that and the best so
// far.
fn oldest(g) { let a = 0; for c in g.cells { a = g.age(c.row, c.col); } a }

// %% [miss]
// That is the age of the pattern. Its cells may all be younger.
fn oldest(g) { g.generation }

// %% [miss]
// Yours always gives 0. `max` only gives a result. Put that back in your variable,
// with `=` and no `let`.
fn oldest(g) { 0 }

// %% [miss]
// Yours adds the ages up. Keep only the largest.
fn oldest(g) { let a = 0; for c in g.cells { a += g.age(c.row, c.col); } a }

// %% [miss]
// Yours gives the age of the first cell. Give the result after the loop.
fn oldest(g) { for c in g.cells { return g.age(c.row, c.col); } 0 }

// %% [miss]
// Yours has the column first. `g.age` takes the row, and then the column.
fn oldest(g) { let a = 0; for c in g.cells { a = max(a, g.age(c.col, c.row)); } a }

// %% [markdown]
// In a body, cells divide and die in an orderly way. Cancer begins when changes
// in a cell's genes let it ignore that order. Our model keeps just one piece of
// this: **a cancer cell never dies**. It still counts as a neighbour.
//
// A cell can turn cancerous in two ways, each by chance:
//
// - **Mutation:** a copying mistake. Each newborn cell runs this risk once.
// - **Damage:** wear over time. A cell older than 10 runs it every generation.
//
// The odds and the rules are **this program's own toy model**. They are not
// medical facts, and say nothing about any real person's risk or recovery.

// %% [markdown]
// `g.start_cancer(...)` turns the model on, for a board. Its settings go in a
// **map**: names with values, between `#{` and `}`.
//
// `odds` is the chance of turning, from 0 (never) to 1 (always). With odds of 1,
// a blinker's two newborns mutate at once. **Benign** means that it does not
// spread. Cancer cells are drawn as `X`, or in a colour of their own.

// %%
let g = load("blinker").on_board(5, 5);
g.start_cancer(#{ odds: 1, growth: "benign" });
g.step();
print(g);

// %% [predict] first-damage
// In our model, newborn cells can mutate, and cells **older than 10** can be
// damaged. Suppose that the odds are 1, so whatever can happen does.
//
// A block starts at generation 0, with four cells of age 0. Nothing is ever born
// in a block. In which generation does it first have a cancer cell?

// %% [hint]
// With no births there is no mutation. What is the first age that is over 10?

// %% [solution]
let b = load("block").on_board(6, 6);
b.start_cancer(#{ odds: 1 });
while len(b.cancer_cells) == 0 { b.step(); }
b.generation

// %% [wrong]
10

// %% [right]
eleven

// %% [without] after, step, settled, classify, populations
// Work this one out for yourself. You can run it afterwards.

// %% [miss] 10
// At generation 10 its cells have age 10. That is not older than 10.

// %% [miss]
// Nothing is born, so there is no mutation. The cells have age 1 at generation
// 1, and age 2 at generation 2. When are they first older than 10?

// %% [explanation]
// So in this model, busy patterns risk mutation, and quiet ones risk damage.

// %% [markdown]
// What happens next depends on the setting called `growth`.
//
// | Growth | What else turns cancerous |
// |---|---|
// | `"benign"` | Nothing. |
// | `"spreading"` | A live cell next to cancer, if it is about to die. |
// | `"growing"` | The same, and also every dead cell next to cancer. |
//
// To study growth alone, `g.make_cancerous(row, col)` changes one cell by hand,
// and odds of 0 keep chance out of it.

// %% [predict] growing
// With `"growing"`, every dead cell next to a cancer cell turns cancerous, and
// no cancer cell dies. "Next to" means the eight neighbours.
//
// A large empty board has one cancer cell in the middle. How many are there
// after 3 generations?

// %% [hint]
// After one generation there is a square, 3 cells wide.

// %% [hint]
// Each generation adds one cell to the left, and one to the right.

// %% [solution]
let b = board(21, 21);
b.make_cancerous(10, 10);
b.start_cancer(#{ odds: 0, growth: "growing" });
len(b.after(3).cancer_cells)

// %% [wrong]
25

// %% [right]
let answer = 7 * 7;

// %% [without] after, step, settled, classify, populations
// Work this one out for yourself. You can run it afterwards.

// %% [miss] 25
// That is after 2 generations, when the square is 5 cells wide.

// %% [miss]
// It is a square, 3 cells wide after one generation and 5 wide after two. How
// wide is it after three, and how many cells is that?

// %% [reveal]
let g = board(9, 9);
g.make_cancerous(4, 4);
g.start_cancer(#{ odds: 0, growth: "growing" });
g.after(3)

// %% [markdown]
// Now a fair experiment: one soup, one seed for the chances, and only the growth
// changed. `"high radiation"` is a name for odds of 1 in 100. `g.cancer_cells`
// is an array of the cancer cells, and `len` counts them.

// %%
fn trial(growth) {
    let g = soup(12, 30, 0.35, 3).with_edge("wrap");
    g.start_cancer(#{ odds: "high radiation", growth: growth, seed: 1 });
    g
}
for growth in ["benign", "spreading", "growing"] {
    let later = trial(growth).after(40);
    print(`${growth}: ${len(later.cancer_cells)} of 360 cells`);
}

// %% [markdown]
// Here is the middle case. It takes only live cells, and so it
// leaves gaps. To compare, type `animate(trial("benign"), 40)`.

// %%
animate(trial("spreading"), 40);

// %% [write] onset
// The usual odds, called `"frequent"`, are 1 in 10,000. With those, nothing may
// happen for a long time.
//
// Write `onset(g, limit)`, which gives the number of steps until `g` first has a
// cancer cell. It gives 0 if there is one already, and -1 if there is still none
// after `limit` steps. The model is already turned on in `g`, and
// `len(g.cancer_cells)` counts its cancer cells.

// %% [hint]
// Loop over `0..=limit`. Each time round, look first and step afterwards.

// %% [hint]
// `return t;` leaves a function at once, even from inside a loop. Put `-1` after
// the loop, for when nothing was found.

// %% [solution]
fn onset(g, limit) {
    for t in 0..=limit {
        if len(g.cancer_cells) > 0 { return t; }
        g.step();
    }
    -1
}

// %% [check]
let cases = [];
let quiet = load("block").on_board(6, 6);
quiet.start_cancer(#{ odds: 1 });
for limit in [50, 11, 10] { cases.push([quiet, limit]); }
cases.push([quiet.after(4), 50]);
cases.push([quiet.after(12), 50]);
for seed in 1..=3 {
    let g = soup(12, 12, 0.4, seed);
    g.start_cancer(#{ odds: 0.002, seed: seed });
    cases.push([g, 60]);
}
for item in cases {
    let first = onset(item[0], 300);
    let when = if first < 0 { "never appears" }
        else { `first appears after ${first} steps` };
    expect_equal(attempt("onset", item), onset(item[0], item[1]),
        `On this board cancer ${when}, and the limit is ${item[1]}.`);
}
require(effort("onset", [quiet, 2]).statements < effort("onset", [quiet, 50]).statements,
    "Yours runs on past the limit, so on a board that never has cancer it would never end. Stop the loop at `limit`.");
quiet.start_cancer(#{ odds: 0 });
expect_equal(attempt("onset", [quiet, 20]), -1, "On this board cancer never appears, and the limit is 20.");

// %% [right]
fn onset(g, limit) { let n = 0; while n <= limit && len(g.after(n).cancer_cells) == 0 { n += 1; } if n > limit { -1 } else { n } }

// %% [right]
fn onset(g, limit) { if len(g.after(limit).cancer_cells) == 0 { return -1; } let n = 0; while len(g.after(n).cancer_cells) == 0 { n += 1; } n }

// %% [wrong]
fn onset(g, limit) { 11 }

// %% [wrong]
fn onset(g, limit) { let n = 0; while len(g.cancer_cells) == 0 { g.step(); n += 1; } if n > limit { -1 } else { n } }

// %% [miss]
// Yours does not look after the last step. `0..=limit` takes in `limit` itself.
fn onset(g, limit) { for t in 0..limit { if len(g.cancer_cells) > 0 { return t; } g.step(); } -1 }

// %% [miss]
// Yours steps before it looks, so it misses a cancer that is there already.
fn onset(g, limit) { for t in 1..=limit { g.step(); if len(g.cancer_cells) > 0 { return t; } } -1 }

// %% [miss]
// Yours never sees a later generation. Step `g` inside the loop, and give -1 only
// after the loop.
fn onset(g, limit) { if len(g.cancer_cells) > 0 { 0 } else { -1 } }

// %% [miss]
// Yours is one too small. Look first and step afterwards, so that the counter is
// the number of steps taken.
fn onset(g, limit) { for t in 0..limit { g.step(); if len(g.cancer_cells) > 0 { return t; } } -1 }

// %% [miss]
// Yours gives the board's generation, but the board may have been run before.
// Count your own steps.
fn onset(g, limit) { for t in 0..=limit { if len(g.cancer_cells) > 0 { return g.generation; } g.step(); } -1 }

// %% [miss]
// Several cells can turn at once, so ask for **more than 0** of them.
fn onset(g, limit) { for t in 0..=limit { if len(g.cancer_cells) == 1 { return t; } g.step(); } -1 }

// %% [explanation]
// Here is one pulsar, at the usual odds, with five different seeds. The waits
// differ only by chance. One run of a random model tells you very little.

// %% [yours]
for seed in 1..=5 {
    let g = load("pulsar").on_board(17, 17);
    g.start_cancer(#{ odds: "frequent", seed: seed });
    print(`seed ${seed}: ${onset(g, 5000)} steps`);
}

// %% [build] ever-young
// Damage reaches only the cells that are older than 10. A glider escapes it by
// moving on. Can a pattern escape it while staying in one place?
//
// Find an **oscillator in which no cell ever gets older than 10**, or a pattern
// that turns into one. Draw it, or set `answer` to it. `patterns()` lists some to
// try.

// %% [hint]
// The blinker fails, because its middle never dies. You need an oscillator in
// which every cell takes a rest.

// %% [hint]
// Test one: `let p = load("toad"); p.track_ages(); oldest(p.after(60))`.

// %% [hint]
// Try the oscillators with the longer periods. One grows from a row of ten.

// %% [solution]
let answer = load("pentadecathlon");

// %% [check]
let g = in_life(answer);
let fate = g.classify(2000);
require(fate.kind in ["oscillator", "settles"] && fate.period > 1,
    `That is ${describe(g)}. It needs to oscillate.`);
g.step(fate.lifespan ?? 0);
require(g.classify(2000).kind == "oscillator",
    `That is ${describe(answer)}. All of it must stay in one place.`);
let g = plane() + answer;
g.track_ages();
for t in 1..=(fate.lifespan ?? 0) + fate.period + 11 {
    g.step();
    for cell in g.cells {
        require(g.age(cell.row, cell.col) <= 10,
            `That is ${describe(answer)}, but its cell at ${cell} ` +
            `reaches age 11 in generation ${t}.`);
    }
}

// %% [wrong]
OOO

// %% [wrong]
let answer = load("glider");

// %% [right]
let answer = load("figure eight");

// %% [right]
OOOOOOOOOO

// %% [explanation]
// It stays young by renewing every cell. But each renewal is a birth, and so a
// chance of mutation. In this model, no lasting pattern avoids both risks.

// %% [markdown]
// You took Life, added one idea, and tested it by changing one thing at a time.
// That is how scientists use a **model**.
//
// They also ask what it leaves out. Ours has no repair of damaged genes, no
// immune system and no medicine. Real bodies mend or remove faulty cells all the
// time, and many cancers can be treated or cured. If this lesson has left you
// with a worry, do talk to someone you trust.
//
// You have used `track_ages`, `age`, `start_cancer` and maps. `g.stop_cancer()`
// turns the model off. The next lesson is about making Life fast.
