// %% [markdown]
// # Blinkers
//
// Three cells in a row never stand still.

// %%
let g = load("blinker");
animate(g, 6);

// %% [predict] how-many
// How many cells are alive after 99 generations?

// %% [hint]
// Every other generation looks the same.

// %% [solution]
g.after(99).population

// %% [explanation]
// Two die and two are born, every time.

// %% [build] period-two
// Draw an oscillator of period 2 that has 6 cells.

// %% [hint]
// Try two rows of three, one shifted sideways.

// %% [solution]
let answer = load("toad");

// %% [check]
let fate = answer.classify();
require(fate.kind == "oscillator" && fate.period == 2 && answer.population == 6,
    `That is ${describe(answer)}.`);

// %% [wrong]
OOO

// %% [write] is-still
// Write `is_still(g)`, which gives `true` if a step changes nothing.

// %% [hint]
// Compare `g` with `g.after(1)`.

// %% [solution]
fn is_still(g) { g == g.after(1) }

// %% [check]
for name in ["block", "blinker", "boat", "glider"] {
    expect("is_still", [load(name)], load(name).classify().kind == "still life");
}
