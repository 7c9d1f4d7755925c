// %% [markdown]
// # Still lifes
//
// Watch this muddle calm down. The shapes left at the end never change again.
// They are **still lifes**, and in this lesson you will design your own.

// %%
animate(soup(10, 30, 0.35, 16), 45);

// %% [markdown]
// A still life is not asleep. The rules run in every generation, but they find
// nothing to do. That takes two things:
//
// - **No deaths:** every live cell has 2 or 3 live neighbours.
// - **No births:** no dead cell has exactly 3.
//
// The block manages it with four cells. `g.population` counts them.

// %%
let g = load("block");
print(g);
print(g.population);

// %% [markdown]
// `==` works on whole grids too. Two grids are equal when they have the same
// live cells in the same places.
//
// The blinker always has three cells, but they are not always the same three.

// %%
let g = load("blinker");
print(g.population == g.after(1).population);
print(g == g.after(1));
print(g == g.after(2));

// %% [write] is-still
// Write a function `is_still(g)`. It gives `true` if the pattern `g` is exactly
// the same one generation later, and `false` if not.
//
// Use `after`, not `step`. `g.step()` changes `g`, and gives no grid to compare.
//
// It will be tried on patterns that you have not met yet.

// %% [hint]
// `g.after(1)` is the pattern one generation later.

// %% [hint]
// Start with `fn is_still(g) {`. Then compare two grids with `==`, and end with
// `}`. Comparing their populations is not enough.

// %% [solution]
fn is_still(g) {
    g == g.after(1)
}

// %% [check]
for name in ["block", "blinker", "pond", "glider", "clock", "mango", "beacon", "pulsar", "octagon 2"] {
    expect("is_still", [load(name)], load(name).classify().kind == "still life");
}
expect("is_still", [parse("OO\nO.")], false);
// It has period 7.
expect("is_still", [parse("4b2o$5bo$4bo$3bob3o$3bobo2bo$2obo3bobo$2obo4bo$4b4o2$4b2o$4b2o!")], false);
let opening = soup(10, 30, 0.35, 16).after(45);
if opening.classify().kind != "still life" { throw "the prose is wrong"; }

// %% [right]
fn is_still(p) { if p.after(1) != p { return false; } true }

// %% [without] classify, census, apgcode, settled
// It would do the whole job. Compare two grids with `==` instead.

// %% [wrong]
fn is_still(g) { g.classify().kind == "still life" }

// %% [wrong]
fn is_still(g) { g.classify.period == 1 }

// %% [wrong]
fn is_still(g) { true }

// %% [wrong]
fn is_still(g) { g == load("block") }

// %% [wrong]
fn is_still(g) { g == g.after(3) }

// %% [miss]
// Yours acts as if it compared populations. A blinker always has 3 cells, but they
// are not the same cells. Compare the grids themselves.
fn is_still(g) { g.population == g.after(1).population }

// %% [miss]
// Yours acts as if it looked two generations on. A blinker is back by then. Look
// just **one** on.
fn is_still(g) { g == g.after(2) }

// %% [miss]
// Yours acts as if it compared shapes. A blinker that has turned has the same
// shape, so use `==`.
fn is_still(g) { g.same_shape(g.after(1)) }

// %% [miss]
// Your answers are all the wrong way round. `==` asks whether two things are the
// same, and `!=` whether they differ.
fn is_still(g) { g != g.after(1) }

// %% [wrong]
fn is_still(g) { g == g.after(7) }

// %% [explanation]
// One step is proof enough. If it changes nothing, the second step starts from
// the same picture, so that changes nothing either. And so on, for ever.

// %% [build] four-cells
// Draw a still life of **4 cells** that is **not the block** (the 2 by 2 square).
//
// Every live cell needs 2 or 3 live neighbours, and no dead cell may have
// exactly 3. <terminal>Type rows of `O` and `.`, and finish with an empty line.</terminal>
// <page>Run shows whether your drawing stays still.</page>

// %% [hint]
// Cells that touch only at their corners are neighbours too.

// %% [hint]
// Make a ring round one dead cell. That cell has 4 neighbours, so it stays dead.

// %% [solution]
let answer = parse(`
.O.
O.O
.O.
`);

// %% [check]
let answer = in_life(answer);
let changes = (answer - answer.after(1)).cells + (answer.after(1) - answer).cells;
for cell in changes {
    let lines = answer.why(cell.row, cell.col).split("\n");
    require(false, "That is not a still life. " + lines.map(|line| line.sub_string(12)).join(" ")
        + "\n\n```\n" + lines.map(|line| line.sub_string(0, 12)).join("\n") + "\n```");
}
require(answer.population == 4, `That is ${describe(answer)}. It needs 4 cells.`);
require(!answer.same_shape(load("block")), "That is the block. Find another one.");
if !answer.same_shape(load("tub")) { throw "the prose is wrong"; }

// %% [wrong]
OO
OO

// %% [wrong]
OOOO

// %% [right]
..O..
.O.O.
..O..

// %% [without] load, soup
// Design this one yourself, a cell at a time.

// %% [wrong]
let answer = load("tub");

// %% [wrong]
let answer = parse("OOOO").with_rule("B/S012345678");

// %% [explanation]
// That is the **tub**. Each live cell has two neighbours, and the hole in the
// middle has too many for a birth.

// %% [build] five-cells
// Now draw a still life of **5 cells**. The tub is a good place to start:
//
// ```
// .O.
// O.O
// .O.
// ```

// %% [hint]
// Keep all four cells of the tub. Where could a fifth have 2 or 3 neighbours?

// %% [hint]
// In the middle it would be overcrowded. Try a corner.

// %% [solution]
let answer = parse(`
OO.
O.O
.O.
`);

// %% [check]
let answer = in_life(answer);
let changes = (answer - answer.after(1)).cells + (answer.after(1) - answer).cells;
for cell in changes {
    let lines = answer.why(cell.row, cell.col).split("\n");
    require(false, "That is not a still life. " + lines.map(|line| line.sub_string(12)).join(" ")
        + "\n\n```\n" + lines.map(|line| line.sub_string(0, 12)).join("\n") + "\n```");
}
require(answer.population == 5, `That is ${describe(answer)}. It needs 5 cells.`);
if !answer.same_shape(load("boat")) { throw "the prose is wrong"; }

// %% [wrong]
.O.
OOO
.O.

// %% [right]
.O.
O.O
.OO

// %% [without] load, soup
// Design this one yourself, a cell at a time.

// %% [wrong]
let answer = load("boat");

// %% [explanation]
// That is the **boat**. Any of the four corners would have done, because the
// rules cannot tell up from down, or left from right. Turn a still life round,
// or look at it in a mirror, and it is still a still life.

// %% [markdown]
// `g.rotated(90)` gives `g` turned a quarter of the way round, clockwise.
// `g.flipped("left-right")` gives its mirror image, and `"top-bottom"` works too.
//
// A turned boat is not *equal* to the first one, since its cells have moved.
// `same_shape` is more forgiving. It allows moving, turning and flipping.

// %%
let boat = load("boat");
print(boat.rotated(90));
print(boat == boat.rotated(90));
print(boat.same_shape(boat.rotated(90)));

// %% [predict] beehive-turns
// A pattern has **symmetry** if some turn or flip leaves it looking just as it
// did. The tub has so much that it looks the same whichever way up it is.
//
// ```
// . O O .
// O . . O
// . O O .
// ```
//
// This is the beehive. Turn it by 0, 90, 180 and 270 degrees. How many
// **different** pictures do you get?

// %% [hint]
// Picture it upside down. Can you tell that it has been turned?

// %% [hint]
// Try `load("beehive").rotated(90)`, and then the other angles.

// %% [solution]
let counts = [];
for name in ["tub", "beehive", "boat"] {
    let pictures = [];
    for angle in [0, 90, 180, 270] {
        let picture = `${load(name).rotated(angle)}`;
        if !(picture in pictures) { pictures.push(picture); }
    }
    counts.push(pictures.len());
}
if counts != [1, 2, 4] { throw "the prose is wrong"; }
counts[1]

// %% [wrong]
4

// %% [right]
two

// %% [miss] 4
// Here it is at 0 degrees, and then at 180. Are those different pictures?
print(load("beehive"));
print(load("beehive").rotated(180));

// %% [miss]
// Here it is turned by 90 degrees. What will two more turns give?
print(load("beehive").rotated(90));

// %% [explanation]
// It lies flat or it stands on end. The tub gives 1 picture, the beehive 2 and
// the boat 4. The more symmetry, the fewer pictures.

// %% [build] six-cells
// The beehive has 6 cells, but it is not the only one. Draw a still life of
// **6 cells** that is **not a beehive**, flat or on end.
//
// Symmetry saves work. If your pattern looks the same upside down, you need to
// check only half of its cells.

// %% [hint]
// Filling one corner of the tub made the boat. What about a second corner?

// %% [hint]
// Start from the boat, with rows `OO.` and `O.O` and `.O.`, and fill the corner
// opposite the one that is filled already.

// %% [solution]
let answer = parse(`
OO.
O.O
.OO
`);

// %% [check]
let answer = in_life(answer);
let changes = (answer - answer.after(1)).cells + (answer.after(1) - answer).cells;
for cell in changes {
    let lines = answer.why(cell.row, cell.col).split("\n");
    require(false, "That is not a still life. " + lines.map(|line| line.sub_string(12)).join(" ")
        + "\n\n```\n" + lines.map(|line| line.sub_string(0, 12)).join("\n") + "\n```");
}
require(answer.population == 6, `That is ${describe(answer)}. It needs 6 cells.`);
require(!answer.same_shape(load("beehive")), "That is the beehive. Find another one.");

// %% [wrong]
.O.
O.O
O.O
.O.

// %% [wrong]
OOO
O.O
.O.

// %% [right]
OO.O
O.OO

// %% [without] load, soup
// Design this one yourself, a cell at a time.

// %% [wrong]
let answer = load("ship");

// %% [explanation]
// Yours has a name. Type `answer.census()` to look it up.

// %% [markdown]
// A collector needs a list. In Rhai a list is called an **array**. Write its
// items between square brackets, with commas between them.
//
// The items are numbered from 0, like rows and columns. `push` adds one to the
// end, and `len` counts them.

// %%
let names = ["block", "tub", "boat"];
names.push("toad");
print(names[0]);
print(names.len());

// %% [markdown]
// A `for` **loop** runs the same code once for each item of an array. Here `name`
// stands for each item in turn.
//
// `classify` runs a pattern and reports what it does. Its `kind` is the short
// version of the report. One of these four does not belong in the collection.

// %%
for name in ["block", "tub", "boat", "toad"] {
    let g = load(name);
    print(`${name}: ${g.population} cells, ${g.classify().kind}`);
}

// %% [write] is-new
// A collector does not want the same thing twice. Write `is_new(g, known)`, where
// `g` is a pattern and `known` is an array of patterns.
//
// It gives `false` if `g` has the same shape as any pattern in `known`, even if
// it is moved, turned or flipped. Otherwise it gives `true`.
//
// To give a result from inside a loop, you need `return`.

// %% [starter]
fn is_new(g, known) {
    for old in known {
        // compare g with old here
    }
    true
}

// %% [hint]
// `g.same_shape(old)` compares two patterns, whichever way round they are.

// %% [hint]
// One match settles it, so inside the loop you can `return false;` as soon as
// you find one. You can only say `true` after the loop has tried them all.

// %% [solution]
fn is_new(g, known) {
    for old in known {
        if g.same_shape(old) { return false; }
    }
    true
}

// %% [check]
let cases = [
    ["boat", 0, ["boat"]], ["tub", 0, ["block"]], ["boat", 0, ["block", "boat"]],
    ["boat", 90, ["boat", "tub"]], ["ship", 0, ["beehive", "snake"]],
    ["loaf", 180, ["tub", "loaf", "pond"]], ["pond", 0, []],
];
for item in cases {
    let known = item[2].map(|name| load(name));
    let given = attempt("is_new", [load(item[0]).rotated(item[1]), known]);
    let turned = if item[1] == 0 { "" } else { "turned " };
    let listed = item[2].join(", ");
    let advice = if type_of(given) == "bool" && given && item[0] in item[2] {
        if item[0] == item[2][0] { " Compare with `same_shape`, and `return false` when you find a match." }
        else { " The match is not the first in the array. Does yours `return true` before the loop has tried them all?" }
    } else { "" };
    expect_equal(given, !(item[0] in item[2]),
        `Here g was a ${turned}${item[0]}, and known was [${listed}].${advice}`);
}
let snake = load("snake");
for item in [["moved", snake.moved(5, 9)], ["flipped", snake.flipped("left-right")], ["flipped and turned", snake.flipped("left-right").rotated(90)]] {
    expect_equal(attempt("is_new", [item[1], [snake]]), false,
        `Here g was a ${item[0]} snake, and known was [snake]. ` + "`same_shape` sees past moving, turning and flipping.");
}

// %% [wrong]
fn is_new(g, known) { !known.some(|old| [0, 90, 180, 270].some(|turn| g == old.rotated(turn))) }

// %% [wrong]
fn is_new(g, known) { for old in known { if g == old { return false; } } true }

// %% [wrong]
fn is_new(g, known) { for old in known { return !g.same_shape(old); } true }

// %% [right]
fn is_new(g, known) { let fresh = true; for k in known { fresh = fresh && !k.same_shape(g); } fresh }

// %% [wrong]
fn is_new(g, known) { known.len() == 0 }

// %% [wrong]
fn is_new(g, known) { for old in known { if g.population == old.population { return false; } } true }

// %% [build] seven-cells
// A last challenge, with several right answers. Draw any still life of
// **7 cells**.
//
// Start from one that you know, and stretch it. When an attempt fails, you will
// be told about a cell that changes. Mend that spot, and try again.

// %% [hint]
// Rings work well, because each cell in a ring has a neighbour on either side.
// Try for a ring that is one cell longer than the beehive.

// %% [hint]
// Use four rows of four. Start with the top of a beehive: `.OO.` and then `O..O`.

// %% [hint]
// Under those, put `.O.O`. One more cell, in the fourth row, closes the ring.

// %% [solution]
let answer = parse(`
.OO.
O..O
.O.O
..O.
`);

// %% [check]
let answer = in_life(answer);
let changes = (answer - answer.after(1)).cells + (answer.after(1) - answer).cells;
for cell in changes {
    let lines = answer.why(cell.row, cell.col).split("\n");
    require(false, "That is not a still life. " + lines.map(|line| line.sub_string(12)).join(" ")
        + "\n\n```\n" + lines.map(|line| line.sub_string(0, 12)).join("\n") + "\n```");
}
require(answer.population == 7, `That is ${describe(answer)}. It needs 7 cells.`);
for name in ["loaf", "long boat", "eater 1"] {
    if load(name).population != 7 || load(name).classify().kind != "still life" {
        throw "the prose is wrong";
    }
}

// %% [wrong]
OOO
O.O
OO.

// %% [right]
OO..
O.O.
.O.O
..O.

// %% [right]
OO..
O.O.
..O.
..OO

// %% [without] load, soup
// Design this one yourself, a cell at a time.

// %% [wrong]
let answer = load("loaf");

// %% [explanation]
// Compare yours with `load("loaf")`, `load("long boat")` and `load("eater 1")`.
// All three have 7 cells. Is yours one of them, or is it new?

// %% [markdown]
// A still life is a balance: enough neighbours to keep every cell alive, and
// never the three that would start a birth. Turning or flipping cannot upset it.
//
// You have used arrays and `for`, and compared grids with `==` and `same_shape`.
// The toad, which crept into the collection, is an **oscillator**. Those are next.
