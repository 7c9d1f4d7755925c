// %% [markdown]
// # Life computes
//
// This crash looks like an accident. It is really a piece of a computer.

// %%
let stray = load("glider").flipped("left-right").moved(4, 45);
animate(load("Gosper gun") + stray, 100);

// %% [markdown]
// A computer works with **bits**. A bit is 1 or 0: a current in a wire, or none.
// In Life, we can use **a glider for 1, and a gap for 0**. The wire is just the
// empty path that the gliders fly along.
//
// This loop sends four bits along a wire, one every 16 generations.

// %%
let wire = plane();
for bit in [1, 0, 1, 1] {
    wire.step(16);
    if bit == 1 { wire.place(load("glider"), 0, 0); }
}

// %% [markdown]
// Read it from the front, at the bottom right: glider, gap, glider, glider.

// %%
print(wire);

// %% [predict] crash
// To compute, one bit must be able to change another. So let two gliders meet.
// The left one flies down and right, and the right one flies down and left.
//
// ```
// . O . . . . . . . . . . . . .
// . . O . . . . . . . . . . O .
// O O O . . . . . . . . . O . .
// . . . . . . . . . . . . O O O
// ```
//
// These two start 12 columns apart, and destroy each other completely. Two more
// start in the same rows, but **20 columns apart**. How many generations later
// than the first pair do they crash?

// %% [hint]
// Each glider moves one column in 4 generations, and both are moving. How fast
// does the gap close?

// %% [hint]
// The gap must close by 8 more columns, and it closes by 2 in every 4
// generations.

// %% [solution]
let a = load("glider");
let b = a.flipped("left-right");
let fates = [12, 20].map(|gap| (a + b.moved(1, gap)).classify());
if fates.some(|fate| fate.kind != "dies") { throw "the prose is wrong"; }
fates[1].lifespan - fates[0].lifespan

// %% [without] after, step, settled, classify, populations
// Work this one out for yourself. You can run it afterwards.

// %% [miss] 32
// That is how long one glider takes to fly 8 columns. But the other is flying to
// meet it.

// %% [miss] 8
// The gap is 8 columns wider. How many generations does it take to close by 2?

// %% [miss]
// In every 4 generations, each glider flies one column towards the other. They
// have 8 more columns to cover between them.

// %% [wrong]
4

// %% [right]
16 generations

// %% [explanation]
// It is the same crash, only later. Any even gap will do, and nothing at all is
// left. This is called **annihilation**.

// %% [reveal]
let a = load("glider");
let b = a.flipped("left-right").moved(0, 12);
animate(a + b.moved(1, 0), 24);

// %% [markdown]
// Adding two grids, `a + b`, gives the live cells of both. Not every crash is
// clean. Move `b` down a row at a time, and see how much the result changes.
//
// Nobody can foresee this by eye. People who build things in Life let a computer
// **search** for the crash that they need.

// %%
for down in 0..=4 {
    let both = a + b.moved(down, 0);
    print(`down ${down}: ${both.after(100).population} cells left`);
}

// %% [write] clean-hits
// Write the search. `clean_hits(a, b)` takes two patterns, and sets `down` to each
// number from -6 to 6 in turn. It gives an array of the numbers for which
// the two together, `(a + b.moved(down, 0))`, have no cells left after 100
// generations.

// %% [hint]
// Start with `let found = [];`, and loop with `for down in -6..=6`.

// %% [hint]
// If the population after 100 generations is 0, do `found.push(down);`. End the
// function with `found`.

// %% [solution]
fn clean_hits(a, b) {
    let found = [];
    for down in -6..=6 {
        let both = a + b.moved(down, 0);
        if both.after(100).population == 0 { found.push(down); }
    }
    found
}

// %% [check]
let one = load("glider");
let other = one.flipped("left-right");
let targets = [
    ["b", other.moved(0, 12)], ["b.moved(0, 1)", other.moved(0, 13)],
    ["b.moved(4, 0)", other.moved(4, 12)], ["b.moved(-4, 0)", other.moved(-4, 12)],
    [`load("block").moved(10, 10)`, load("block").moved(10, 10)],
    ["a.rotated(180).moved(14, 14)", one.rotated(180).moved(14, 14)],
];
for pair in targets {
    let target = pair[1];
    let said = attempt("clean_hits", [one, target]);
    require(type_of(said) == "array",
        `It should give an array, but it gave "${said}".`);
    said.sort();
    let right = clean_hits(one, target);
    let tip = if 6 in right && 6 !in said { " A range includes its end only with `..=`." } else { "" };
    require(said == right,
        "With the gliders `a` and `b` from the last page, `clean_hits(a, " + pair[0] +
        ")` " + `gave ${said}, but the clean hits are ${right}.${tip}`);
}

// %% [wrong]
fn clean_hits(a, b) { let f = []; for d in -6..6 { if (a + b.moved(d, 0)).after(100).population == 0 { f.push(d); } } f }

// %% [right]
fn clean_hits(a, b) { let f = []; let d = 6; while d >= -6 { let g = b.moved(d, 0) + a; g.step(100); if g == plane() { f.push(d); } d -= 1; } f }

// %% [wrong]
fn clean_hits(a, b) { [-1, 1] }

// %% [miss]
// Yours never finds a hit. In `a + b.after(100)`, only `b` is run. Put brackets
// round the two together, as in `(a + b).after(100)`, and see whether its
// population is 0.
fn clean_hits(a, b) { [] }

// %% [miss]
// Yours tries no negative numbers. Start at -6.
fn clean_hits(a, b) { let f = []; for d in 0..=6 { if (a + b.moved(d, 0)).after(100).population == 0 { f.push(d); } } f }

// %% [miss]
// Yours moves `b` sideways. `moved` takes the rows down first, and then the
// columns.
fn clean_hits(a, b) { let f = []; for d in -6..=6 { if (a + b.moved(0, d)).after(100).population == 0 { f.push(d); } } f }

// %% [miss]
// Does yours change `b` inside the loop? Then the moves add up. Give the moved copy
// a name of its own.
fn clean_hits(a, b) { let f = []; for d in -6..=6 { b = b.moved(d, 0); if (a + b).after(100).population == 0 { f.push(d); } } f }

// %% [markdown]
// A **gate** takes bits in and gives a bit out. The simplest is **NOT**, which
// turns 0 into 1, and 1 into 0. But how can *no* glider make a glider?
//
// With a gun. It sends 1, 1, 1, ... for ever, and the input flies across that
// stream. A search found a starting place for a clean hit: row 4, column 45.

// %%
fn input_glider() { load("glider").flipped("left-right") }

fn gate(bit) {
    let g = load("Gosper gun");
    if bit == 1 { g.place(input_glider(), 4, 45); }
    g
}

// %% [markdown]
// First, input 0. Nothing gets in the way, so after 90 generations the gun's
// first glider has reached row 24, column 38, at the bottom right.

// %%
animate(gate(0), 90);

// %% [markdown]
// That is where we read the output. `cropped(top, left, height, width)` keeps
// one rectangle of a grid. Our sensor looks at a 3 by 3 square, and gives 1 if
// the five cells of a glider are in it.

// %%
print(gate(0).after(90).cropped(24, 38, 3, 3));
fn sensor(g) {
    if g.cropped(24, 38, 3, 3).population == 5 { 1 } else { 0 }
}
sensor(gate(0).after(90))

// %% [predict] input-one
// With input 0, the gun's first glider reached the sensor at generation 90, and
// the sensor read 1.
//
// With input 1, a glider crosses the stream and makes a clean hit on that first
// glider. What does the sensor read at generation 90?

// %% [hint]
// A clean hit leaves nothing of either glider.

// %% [solution]
if sensor(gate(0).after(90)) != 1 { throw "input 0 must give 1"; }
if sensor(gate(1).after(90)) != 0 { throw "input 1 must give 0"; }
if gate(1).after(90) != gate(0).after(60) { throw "a messy hit"; }
sensor(gate(1).after(90))

// %% [wrong]
1

// %% [right]
zero

// %% [without] after, step, settled, classify, populations
// Work this one out for yourself. You can run it afterwards.

// %% [miss]
// The sensor reads 1 only if that first glider reaches it. After a clean hit,
// what is left of the glider?

// %% [explanation]
// The gate works on both inputs, and Life's rules did all the work. Type
// `animate(gate(1), 90)` to see the gap go by.

// %% [reveal]
for bit in [0, 1] {
    print(`NOT ${bit} is ${sensor(gate(bit).after(90))}`);
}

// %% [write] move-the-input
// Parts of a circuit often have to move. Suppose that the input glider must
// start in **row 0**. Find a column where the NOT gate still works, and give it
// with `let answer = ...;`. The gate for a column `col` is:
//
// ```
// let g = load("Gosper gun") + input_glider().moved(0, col);
// ```
//
// The hit must be clean: `g.after(90)` must equal `gate(1).after(90)`.

// %% [hint]
// Aim is not enough, because the gliders must also meet at the right moment. So
// search: loop over the columns from 38 to 50.

// %% [hint]
// Inside the loop, make the gate `g`, and print `col` if
// `g.after(90) == gate(1).after(90)`.

// %% [solution]
let answer = 0;
for col in 38..=50 {
    let g = load("Gosper gun") + input_glider().moved(0, col);
    if g.after(90) == gate(1).after(90) { answer = col; }
}

// %% [check]
require(type_of(answer) == "i64", "Set `answer` to one whole number: the column.");
let g = load("Gosper gun") + input_glider().moved(0, answer);
g.step(90);
require(answer != 49 || g == gate(1).after(90),
    "Good thinking: column 49 is on the old glider's path. But from there it arrives " +
    "16 generations later, and the stream has moved on. Try a search.");
require(sensor(g) == 0,
    `From column ${answer}, the sensor still reads 1. It should read 0.`);
let stray = g - gate(1).after(90);
require(g == gate(1).after(90),
    `From column ${answer}, the hit is not clean. At generation 90, ` +
    `${stray.population} cells are where none should be.`);

// %% [wrong]
let answer = 45;

// %% [wrong]
let answer = 49;

// %% [wrong]
let answer = 70;

// %% [right]
let answer = 42;

// %% [right]
let answer = 44;

// %% [explanation]
// A hit depends on **when** the gliders meet, as well as where. This one is on a
// new path, and meets the stream at a new moment that happens to be clean too.
// Getting every signal there on time is the hard part of real chips as well.

// %% [write] feed
// The gun fires every 30 generations, so the gate can take a new bit that often.
//
// Write `feed(bits)`. It starts with `load("Gosper gun")`. For each bit in the
// array, it places `input_glider()` at row 4, column 45 if the bit is 1, and
// then steps 30 generations, whatever the bit. It gives back the grid.

// %% [hint]
// Inside `for bit in bits`, you need an `if` and then a `step`.

// %% [hint]
// `g.place(input_glider(), 4, 45);` goes inside the `if`. `g.step(30);` goes
// after it, because a 0 takes up time too. End the function with `g`.

// %% [solution]
fn feed(bits) {
    let g = load("Gosper gun");
    for bit in bits {
        if bit == 1 { g.place(input_glider(), 4, 45); }
        g.step(30);
    }
    g
}

// %% [check]
for bits in [[1], [0], [0, 1], [1, 1, 0], [0, 0, 1, 0, 1, 1]] {
    let made = attempt("feed", [bits]);
    require(type_of(made) == type_of(plane()),
        "It should give back a grid. End the function with the name of your grid.");
    let right = feed(bits);
    let extra = made - right;
    let missing = right - made;
    require(made == right,
        `For ${bits}, your grid is at generation ${made.generation}, ` +
        `with ${extra.population} stray cells and ` +
        `${missing.population} missing. Each bit needs its glider ` +
        "first, if it is a 1, and then 30 steps.");
}

// %% [right]
fn feed(bits) { let g = gate(0); for i in 0..bits.len() { if bits[i] > 0 { g = g + input_glider().moved(4, 45); } g = g.after(30); } g }

// %% [wrong]
fn feed(bits) { load("Gosper gun").after(30 * bits.len()) }

// %% [miss]
// Yours steps only for a 1. A 0 takes 30 generations too.
fn feed(bits) { let g = load("Gosper gun"); for b in bits { if b == 1 { g.place(input_glider(), 4, 45); g.step(30); } } g }

// %% [miss]
// Yours steps first. Place the glider, and then step.
fn feed(bits) { let g = load("Gosper gun"); for b in bits { g.step(30); if b == 1 { g.place(input_glider(), 4, 45); } } g }

// %% [explanation]
// Each bit reaches the sensor 60 generations after `feed` has finished with it.
// Here is a whole message going through. Every bit comes out flipped.

// %% [reveal]
let sent = [];
let heard = [];
for bit in [1, 0, 1, 1, 0, 0, 1, 0] {
    sent.push(bit);
    heard.push(sensor(feed(sent).after(60)));
}
print(`in:  ${sent}`);
print(`out: ${heard}`);

// %% [predict] second-gate
// Now join two crashes. Bit B goes through a NOT gate. What comes out is aimed
// at bit A, for a clean hit. The output is 1 only if A's glider gets past.
//
// ```
//             B               A
//             |               |
//             v               v
// gun ----> crash --NOT B-> crash
//                             |
//                             v
//                           output
// ```
//
// An **AND** gate gives 1 when both inputs are 1. An **OR** gate gives 1 when at
// least one of them is. Which have we made, "and" or "or"?

// %% [hint]
// For a glider to get past, there must be one. So what is A?

// %% [hint]
// And nothing must hit it, so NOT B must be 0. What is B?

// %% [solution]
let outputs = [];
for x in 0..=1 {
    for y in 0..=1 {
        let g = plane();
        if x == 1 { g.place(load("glider"), 0, 0); }
        if sensor(gate(y).after(90)) == 1 {
            g.place(input_glider(), 1, 12);
        }
        outputs.push(g.after(60).cropped(15, 15, 3, 3).population / 5);
    }
}
if outputs != [0, 0, 0, 1] { throw "the prose is wrong"; }
"and"

// %% [wrong]
and or or

// %% [right]
AND

// %% [miss] or
// Try A = 0 and B = 1. An OR gate would give 1. But with A = 0 there is no
// glider to get past.

// %% [right]
an AND gate

// %% [explanation]
// A must be 1, and so must B. Now you will build that gate, and run it.

// %% [markdown]
// A **plan** puts gliders in a row, 10 columns apart. Each word is one glider:
// `>` flies down and right, and `<` down and left. `A` or `B` is there only if
// that input is 1, and `1` is always there, as if from a gun. In the code, `slot` counts
// the words from 0.

// %%
fn part(word, slot) {
    if ">" in word { load("glider").moved(0, 10 * slot) }
    else { input_glider().moved(1, 10 * slot) }
}
fn circuit(plan, a, b) {
    let g = plane();
    for (word, slot) in plan.split() {
        let bit = if "A" in word { a } else if "B" in word { b } else { 1 };
        if bit == 1 { g += part(word, slot); }
    }
    g
}

// %% [markdown]
// A glider destroys the first one that it meets coming the other way. Here the
// inner two cancel, and then the outer two, just as brackets pair up.

// %%
animate(circuit("1> 1> <1 <1", 0, 0), 70);

// %% [markdown]
// Mark one glider with `=out`. The output is 1 if that glider gets through.
// `output` runs Life until the crashes are over, and looks where it should be. `end & alone`
// is the cells that both grids have.

// %%
fn output(plan, a, b, mark) {
    let time = 40 * plan.split().len();
    let end = circuit(plan, a, b).after(time);
    for (word, slot) in plan.split() {
        let alone = part(word, slot).after(time);
        if word.ends_with(mark) && (end & alone) == alone { return 1; }
    }
    0
}

// %% [markdown]
// `try_plan` runs all four inputs. This plan is NOT B: the glider that is always
// there gets through, unless B is there to hit it.

// %%
fn try_plan(plan, mark) {
    for a in 0..=1 {
        for b in 0..=1 {
            print(`A ${a}, B ${b}: ${output(plan, a, b, mark)}`);
        }
    }
}
try_plan("1>=out <B", "=out");

// %% [write] and-gate
// Make a plan for **A AND B**: its marked glider gets through only when both
// inputs are 1. The words are `1>`, `A>`, `B>`, `<1`, `<A` and `<B`.
//
// Hand it in like this plan for NOT B, and try it with `try_plan(answer,
// "=out")`:
//
// ```
// let answer = "1>=out <B";
// ```

// %% [hint]
// Let A's own glider be the output. Something must hit it, unless B takes that
// hit first.

// %% [hint]
// Start with `1>`. It destroys the first glider that it meets. Put B in its way,
// and then A.

// %% [solution]
let answer = "1> <B <A=out";

// %% [check]
require(type_of(answer) == "string", "A plan is text, so put it between double quotes.");
let words = ["1>", "A>", "B>", "<1", "<A", "<B"];
let wanted = #{ out: [0, 0, 0, 1] };
for word in answer.split() {
    let parts = word.split("=");
    require(parts[0] in words && (parts.len() == 1 || parts.len() == 2 && parts[1] in wanted),
        "A plan cannot have the word \"" + word + "\". Use `" + words.join("`, `") + "`, with their capitals, and spaces between them. A mark goes on the end of its word, with no space.");
}
require(answer.split().len() <= 40, "Use 40 gliders at most.");
for mark in wanted.keys() {
    require(answer.split("=" + mark).len() == 2, "Mark exactly one glider with `=" + mark + "`.");
    for (right, n) in wanted[mark] {
        let given = output(answer, n / 2, n % 2, "=" + mark);
        if given == right { continue; }
        // Pair them up as brackets, to say what became of each.
        let flying = [];
        let story = [];
        for (word, slot) in answer.split() {
            if "A" in word && n / 2 == 0 || "B" in word && n % 2 == 0 { continue; }
            let name = "`" + word + "` (word " + (slot + 1) + ")";
            if ">" in word { flying.push(name); }
            else if flying.is_empty() { story.push(`${name} gets through`); }
            else { story.push(`${flying.pop()} hits ${name}`); }
        }
        story += flying.map(|name| `${name} gets through`);
        require(given == right, `With A = ${n / 2} and B = ${n % 2}, **${mark}** is ${given}, but it should be ${right}.`
            + if story.is_empty() { " No glider is there." } else { ` In that run: ${story.join("; ")}.` });
    }
}

// %% [wrong]
let answer = "1>=out <B";

// %% [wrong]
let answer = "A>=out";

// %% [wrong]
let answer = "A>=out <B";

// %% [wrong]
let answer = "1> <B <A";

// %% [wrong]
let answer = "A AND B";

// %% [wrong]
let answer = 1;

// %% [right]
let answer = "B>=out A> <1";

// %% [explanation]
// Here is one such plan, with both inputs 1. B takes the hit, and A flies on.

// %% [reveal]
animate(circuit("1> <B <A=out", 1, 1), 40);

// %% [write] or-gate
// Now make a plan for **A OR B**: its marked glider gets through when at least
// one input is 1. Hand it in with `let answer = "...";`.
//
// Mark just one glider. It cannot be A or B, since either of them may be
// missing.

// %% [hint]
// The output must be a `1`. Something must hit it, unless A or B takes that hit
// first.

// %% [hint]
// Take your plan for AND, move the mark, and add one more glider at the end.

// %% [solution]
let answer = "1> <B <A <1=out";

// %% [check]
require(type_of(answer) == "string", "A plan is text, so put it between double quotes.");
let words = ["1>", "A>", "B>", "<1", "<A", "<B"];
let wanted = #{ out: [0, 1, 1, 1] };
for word in answer.split() {
    let parts = word.split("=");
    require(parts[0] in words && (parts.len() == 1 || parts.len() == 2 && parts[1] in wanted),
        "A plan cannot have the word \"" + word + "\". Use `" + words.join("`, `") + "`, with their capitals, and spaces between them. A mark goes on the end of its word, with no space.");
}
require(answer.split().len() <= 40, "Use 40 gliders at most.");
for mark in wanted.keys() {
    require(answer.split("=" + mark).len() == 2, "Mark exactly one glider with `=" + mark + "`.");
    for (right, n) in wanted[mark] {
        let given = output(answer, n / 2, n % 2, "=" + mark);
        if given == right { continue; }
        // Pair them up as brackets, to say what became of each.
        let flying = [];
        let story = [];
        for (word, slot) in answer.split() {
            if "A" in word && n / 2 == 0 || "B" in word && n % 2 == 0 { continue; }
            let name = "`" + word + "` (word " + (slot + 1) + ")";
            if ">" in word { flying.push(name); }
            else if flying.is_empty() { story.push(`${name} gets through`); }
            else { story.push(`${flying.pop()} hits ${name}`); }
        }
        story += flying.map(|name| `${name} gets through`);
        require(given == right, `With A = ${n / 2} and B = ${n % 2}, **${mark}** is ${given}, but it should be ${right}.`
            + if story.is_empty() { " No glider is there." } else { ` In that run: ${story.join("; ")}.` });
    }
}

// %% [wrong]
let answer = "A>=out B>=out";

// %% [wrong]
let answer = "1>=out";

// %% [wrong]
let answer = "1>=out <A <B";

// %% [right]
let answer = "1>=out A> B> <1";

// %% [explanation]
// From NOT, AND and OR you can make any circuit. Next, one that does sums.

// %% [markdown]
// Adding two bits gives 0, 1 or 2. In bits, 2 is written 10, so the answer has
// two digits: the **carry** and the **sum**. This is a **half adder**.
//
// | A | B | Carry | Sum |
// |---|---|---|---|
// | 0 | 0 | 0 | 0 |
// | 0 | 1 | 0 | 1 |
// | 1 | 0 | 0 | 1 |
// | 1 | 1 | 1 | 0 |
//
// The carry is A AND B. The sum is A OR B, but not when both are 1.

// %% [write] half-adder
// Make a half adder: one plan, with a glider marked `=carry` and one marked
// `=sum`. You may use A and B as often as you like, since a real circuit can
// copy a bit.
//
// The plan that you start from has the right carry. Its sum is only OR, so it is
// wrong when both inputs are 1. Add gliders at its end, inside the quotes, to shoot
// the sum down in just that case. It may take more than one shot.
// Try it with `try_plan(answer, "=sum")`.

// %% [starter]
let answer = "1> <B <A=carry 1>=sum A> B> <1";

// %% [hint]
// Your AND gate, `1> <B <A`, sends a glider to the left only when both inputs
// are 1. Add one at the end, and see what it hits.

// %% [hint]
// When both are 1, A is still flying beside the sum, and takes that shot. So you
// need a second shot.

// %% [solution]
let answer = "1> <B <A=carry 1>=sum A> B> <1 1> <B <A 1> <B <A";

// %% [check]
require(type_of(answer) == "string", "A plan is text, so put it between double quotes.");
let words = ["1>", "A>", "B>", "<1", "<A", "<B"];
let wanted = #{ carry: [0, 0, 0, 1], sum: [0, 1, 1, 0] };
for word in answer.split() {
    let parts = word.split("=");
    require(parts[0] in words && (parts.len() == 1 || parts.len() == 2 && parts[1] in wanted),
        "A plan cannot have the word \"" + word + "\". Use `" + words.join("`, `") + "`, with their capitals, and spaces between them. A mark goes on the end of its word, with no space.");
}
require(answer.split().len() <= 40, "Use 40 gliders at most.");
for mark in wanted.keys() {
    require(answer.split("=" + mark).len() == 2, "Mark exactly one glider with `=" + mark + "`.");
    for (right, n) in wanted[mark] {
        let given = output(answer, n / 2, n % 2, "=" + mark);
        if given == right { continue; }
        // Pair them up as brackets, to say what became of each.
        let flying = [];
        let story = [];
        for (word, slot) in answer.split() {
            if "A" in word && n / 2 == 0 || "B" in word && n % 2 == 0 { continue; }
            let name = "`" + word + "` (word " + (slot + 1) + ")";
            if ">" in word { flying.push(name); }
            else if flying.is_empty() { story.push(`${name} gets through`); }
            else { story.push(`${flying.pop()} hits ${name}`); }
        }
        story += flying.map(|name| `${name} gets through`);
        require(given == right, `With A = ${n / 2} and B = ${n % 2}, **${mark}** is ${given}, but it should be ${right}.`
            + if story.is_empty() { " No glider is there." } else { ` In that run: ${story.join("; ")}.` });
    }
}

// %% [wrong]
let answer = "1> <B <A=carry 1>=sum A> B> <1 1> <B <A";

// %% [wrong]
let answer = "1> <B <A=carry A>=sum <B";

// %% [right]
let answer = "1> <B <A=carry 1>=sum A> B> <1 1> 1> <A <A <B <B";

// %% [explanation]
// Life has done a sum, with nothing but its own rule. Join half adders together,
// and they add numbers of any size. Here is one at work.

// %% [reveal]
let plan = "1> <B <A=carry 1>=sum A> B> <1 1> <B <A 1> <B <A";
for a in 0..=1 {
    for b in 0..=1 {
        let carry = output(plan, a, b, "=carry");
        print(`${a} + ${b} = ${carry}${output(plan, a, b, "=sum")}`);
    }
}

// %% [markdown]
// Add a memory that can grow, and you have a whole computer. Conway showed that
// Life has all the parts. It is **Turing complete**: with enough room and time,
// it can work out anything that any computer can. The name honours Alan Turing,
// who described such all-purpose machines in 1936.
//
// This has a strange result. No program can always tell whether a Life pattern
// will die out, because Turing proved that none can always tell whether another
// program will stop. However clever `classify` becomes, it must sometimes say
// "unknown".

// %% [markdown]
// Gliders can build, too, since some crashes leave things behind.
//
// **Gemini**, made by Andrew Wade in 2010, carries its own plans as a long stream
// of gliders. It reads them, builds a copy of itself a little way off, and takes
// the old one apart.
//
// The **0E0P metacell**, made by Adam Goucher in 2018, is a vast pattern that
// acts as *one cell*. It builds its new neighbours out of gliders, and destroys
// itself when its time is up. Lay out five like a glider and, very slowly, they
// fly like one. It is Life, running in Life.

// %% [markdown]
// Those machines had designers. But nobody designed the glider. Start with pure
// noise, let the rules run, and see what has made itself.
//
// The rules say nothing of blocks, or beehives, or flying. When simple parts
// make **order without a designer**, we call it **emergence**.

// %%
let noise = soup(32, 32, 0.35, 2).on_plane();
noise.after(3000).census()

// %% [build] construct
// Your last task is the first step towards Gemini: build something from gliders.
//
// Arrange **two or more separate gliders** so that they crash, and leave **a
// still life** and nothing else. It may be in several pieces. Draw them, or set
// `answer`. This try leaves nothing, but it shows the form:
//
// ```
// let answer = load("glider") + input_glider().moved(1, 12);
// ```

// %% [hint]
// Search, as you did for clean hits. Change the row and the column, and print
// what `classify()` says about each crash. You want period 1.

// %% [hint]
// Keep the column at 12 or 13, and try rows 0 to 4.

// %% [solution]
let answer = load("glider") + input_glider().moved(3, 13);

// %% [check]
let g = in_life(answer);
let gliders = g.census().glider;
require(gliders >= 2 && g.population == 5 * gliders,
    "Start with two or more gliders, well apart, and nothing else. " +
    `Cells in yours: ${g.population}. Separate gliders: ${gliders}.`);
let fate = g.classify(5000);
require(fate.kind != "spaceship" && fate.lifespan != 0,
    "Those gliders never meet. Aim them so that their paths cross.");
require(fate.kind == "settles" && fate.period == 1,
    `That is ${describe(g)}. It must end as a still life.`);

// %% [wrong]
let answer = load("glider") + input_glider().moved(1, 12);

// %% [wrong]
let answer = load("glider") + input_glider().moved(6, 12);

// %% [wrong]
OO
OO

// %% [right]
let answer = load("glider") + input_glider().moved(0, 12);

// %% [right]
.O.............
..O............
OOO............
.............O.
............O..
............OOO

// %% [explanation]
// Type `animate(answer, 60)` to watch it being built, and
// `answer.after(500).census()` to learn its name.

// %% [markdown]
// You began with five cells and one line of rules: **birth on 3, survival on 2
// or 3**. You have now made those rules add up.
//
// So far every cell has been alive or dead. In the next lesson, it can be a
// spark in a wire, or a tree on fire.
