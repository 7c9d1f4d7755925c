// %% [markdown]
// # Other worlds
//
// Life is one **cellular automaton**: a grid of cells that all obey one rule.
// Here is another, called Brian's Brain. You will visit four, and then make your
// own.

// %%
let sparks = soup(12, 36, 0.2, 5).with_edge("wrap");
animate(sparks.with_rule("Brian's Brain"), 30);

// %% [markdown]
// The simplest world is a single row. Each cell looks at itself and its two
// neighbours. To show its history, each generation is drawn under the last. This
// is **rule 30**.

// %%
let g = board(11, 23).with_rule("W30");
g[0][11] = 1;
animate(g, 10);

// %% [predict] thirty-by-hand
// Three cells can be set in eight ways, and rule 30 has a result for each.
//
// ```
// left, me, right    111  110  101  100  011  010  001  000
// my next state       0    0    0    1    1    1    1    0
// ```
//
// Here is a row, with dead cells all round it. Work out the next row, and count
// its 1s. How many are there?
//
// ```
// 0 0 0 1 0 1 0 0 0
// ```

// %% [hint]
// Go along the row, and look up each cell with its two neighbours. Start with
// the dead cell just before the first 1: it sees 001.

// %% [solution]
parse("O.O").with_rule("W30").after(1).cropped(1, -9, 1, 20).population

// %% [without] after, step, settled, classify, populations
// Work this one out for yourself. You can run it afterwards.

// %% [miss] 5
// Look again at the dead cell in the middle. It sees 101.

// %% [miss] 2
// The two live cells do stay alive. Now look up the dead cells beside them.

// %% [miss]
// The five cells from just before the first 1 see 001, 010, 101, 010 and 100.
// Look each one up. Then type how many 1s you get, and not the row.

// %% [explanation]
// Read the eight results as a number in bits: 00011110 is 30. That is how the
// rule got its name, and there are 256 rules like it.

// %% [write] any-row-rule
// Write `row_rule(number, left, me, right)`. It gives a cell's next state, 0 or
// 1, under the rule with that number.
//
// Read the three cells as a number in bits, from 0 to 7: 110 is 4 + 2 + 0 = 6.
// The result is that bit of the rule's number, and `(number >> 6) & 1` gives bit
// 6.

// %% [hint]
// The left cell counts 4, the middle one 2 and the right one 1. Add them up, and
// keep the total in a variable called `place`.

// %% [hint]
// Then the result is `(number >> place) & 1`.

// %% [solution]
fn row_rule(number, left, me, right) {
    let place = 4 * left + 2 * me + right;
    (number >> place) & 1
}

// %% [check]
// The right results come from the built-in rules.
for number in [30, 110, 90, 184, 2, 128] {
    for left in 0..=1 { for me in 0..=1 { for right in 0..=1 {
        let g = board([[left, me, right], [0, 0, 0]]).with_rule(`W${number}`);
        expect("row_rule", [number, left, me, right], g.after(1)[1][1]);
    } } }
}
expect("row_rule", [45, 0, 0, 0], 1);

// %% [without] with_rule, after, step
// Work it out from the bits of the number.

// %% [wrong]
fn row_rule(n, l, m, r) { board([[l, m, r], [0, 0, 0]]).with_rule(`W${n}`).after(1)[1][1] }

// %% [right]
fn row_rule(n, l, m, r) { n / 2 ** (4 * l + 2 * m + r) % 2 }

// %% [miss]
// Yours always plays rule 30. Take the result from the bits of `number`.
fn row_rule(number, left, me, right) { left ^ (me | right) }

// %% [miss]
// Your three cells are read backwards. `left` is worth 4, and `right` is worth 1.
fn row_rule(number, left, me, right) { (number >> (left + 2 * me + 4 * right)) & 1 }

// %% [miss]
// Yours counts the live cells. As bits, `left` is worth 4, `me` 2 and `right` 1.
fn row_rule(n, l, m, r) { (n >> (l + m + r)) & 1 }

// %% [miss]
// Yours keeps all the higher bits. `& 1` keeps only the last.
fn row_rule(n, l, m, r) { n >> (4 * l + 2 * m + r) }

// %% [miss]
// Yours always reads bit 6, which is only for the cells 110. Work the place out
// from the three cells.
fn row_rule(n, l, m, r) { (n >> 6) & 1 }

// %% [miss]
// Yours reads 110 as a hundred and ten. As bits, the three cells are worth 4, 2
// and 1.
fn row_rule(n, l, m, r) { (n >> (100 * l + 10 * m + r).min(62)) & 1 }

// %% [miss]
// `^` is not a power in Rhai. That is `**`, or you can slide the bits with `>>`.
fn row_rule(n, l, m, r) { (n / 2 ^ (4 * l + 2 * m + r)) % 2 }

// %% [miss]
// `>>` is done before `+` and `*`. Put the place in a variable first, or in
// brackets.
fn row_rule(n, l, m, r) { n >> l * 4 + m * 2 + r & 1 }

// %% [explanation]
// Rule 30 looks so random that it has been used to make random numbers. Rule 90
// draws a triangle of triangles. Try `parse("O").with_rule("W90").after(15)`.

// %% [markdown]
// A cell can have more than two **states**. In Brian's Brain it has three, like
// a nerve cell: 0 is ready, 1 is firing and 2 is resting.
//
// `make_rule` turns a function into a rule. The function gets a cell's state and
// what is `around` it, and gives the cell's next state. `around.count(1)` counts
// the neighbours in state 1. This one is Life:

// %%
fn life_rule(cell, around) {
    let n = around.count(1);
    if n == 3 || (cell == 1 && n == 2) { 1 } else { 0 }
}
let glider = load("glider").with_rule(make_rule(2, life_rule));
glider.after(4) == load("glider").moved(1, 1)

// %% [write] brain
// Make Brian's Brain. Write `brain(cell, around)`, and hand in the rule. The 3 in
// `make_rule(3, brain)` is its number of states.
//
// - A ready cell (0) fires if **exactly 2** neighbours are firing.
// - A firing cell (1) always goes on to rest.
// - A resting cell (2) always becomes ready.

// %% [starter]
fn brain(cell, around) {
    // give 0, 1 or 2
    cell
}
let answer = make_rule(3, brain);

// %% [hint]
// Deal with the easy states first: `if cell == 1 { return 2; }`, and another
// line like it for state 2.

// %% [hint]
// What is left is a ready cell. Its next state depends on `around.count(1)`.

// %% [solution]
fn brain(cell, around) {
    if cell == 1 { return 2; }
    if cell == 2 { return 0; }
    if around.count(1) == 2 { 1 } else { 0 }
}
let answer = make_rule(3, brain);

// %% [check]
require(type_of(answer) == "Rule", "Hand in a rule: `let answer = make_rule(3, brain);`");
require(board(1, 1).with_rule(answer).states == 3, "The number in `make_rule` is how many states there are, and here there are three: 0, 1 and 2.");
let ring = [[0, 0], [0, 1], [0, 2], [1, 0], [1, 2], [2, 0], [2, 1], [2, 2]];
for (name, cell) in ["ready", "firing", "resting"] {
    for resting in 0..=8 {
        for firing in 0..=8 - resting {
            let g = board(3, 3).with_rule("Brian's Brain");
            g[1][1] = cell;
            for i in 0..firing + resting { g[ring[i][0]][ring[i][1]] = if i < firing { 1 } else { 2 }; }
            let given = g.with_rule(answer).after(1)[1][1];
            require(given == g.after(1)[1][1] || cell != 0 || firing != 2 || resting != 0 || given != 0,
                "A ready cell with 2 firing neighbours must fire, but yours stays 0. `around.count(1)` is the number that are firing. And give each result with `return`, so that no later `if` changes it.");
            require(given == g.after(1)[1][1],
                `A ${name} cell (${cell}) has ${firing} firing and ${resting} resting neighbours. Your rule gives ${given}, but it should give ${g.after(1)[1][1]}.`);
        }
    }
}

// %% [wrong]
let answer = "Brian's Brain";

// %% [wrong]
let answer = make_rule(3, |cell, around| if cell == 1 { 2 } else if around.count(1) == 2 { 1 } else { 0 });

// %% [wrong]
let answer = make_rule(3, |cell, around| if cell > 0 { (cell + 1) % 3 } else if around.count(1) >= 2 { 1 } else { 0 });

// %% [right]
let answer = make_rule(3, |cell, around| if cell > 0 || around.count(1) == 2 { (cell + 1) % 3 } else { 0 });

// %% [explanation]
// Nothing can stand still here, since no cell fires twice running. And a spark
// cannot go back into the resting cells behind it, so nearly everything flies.
// Try `animate(sparks.with_rule(answer), 60)`.

// %% [markdown]
// **Wireworld** keeps such sparks on wires. A **head** (1) becomes a **tail**
// (2), and a tail becomes **wire** (3). Wire becomes a head if **1 or 2** of its
// neighbours are heads. Empty space stays empty.

// %%
fn wired(drawing) {
    let g = plane().with_rule("Wireworld");
    for cell in drawing.cells { g[cell.row][cell.col] = 3; }
    g
}
fn sparked(drawing) {
    let g = wired(drawing);
    for cell in g.cells {
        if cell.col == g.left { g[cell.row][cell.col] = 1; }
    }
    g
}
animate(sparked(parse("OOOOOOOOOOOO")), 10);

// %% [predict] loop-period
// This loop has one spark in it, which goes round and round. Cells that touch at
// a corner are neighbours, as in Life.
//
// ```
// . 2 1 3 3 .
// 3 . . . . 3
// . 3 3 3 3 .
// ```
//
// What is its period?

// %% [hint]
// The head moves on by one cell in each generation. How many cells must it pass
// through?

// %% [solution]
let ring = wired(parse(".OOOO.\nO....O\n.OOOO."));
ring[0][1] = 2;
ring[0][2] = 1;
ring.classify().period

// %% [without] after, step, settled, classify, populations
// Work this one out for yourself. You can run it afterwards.

// %% [miss] 8
// The head and the tail are on cells of the loop too.

// %% [miss]
// The head moves on by one cell in each generation. Count all the cells of the
// loop.

// %% [explanation]
// A loop is a **clock**. Join a wire to it, and it sends out a spark on every
// lap, as a gun sends gliders.

// %% [build] one-way
// Draw a **diode**: a circuit that lets a spark through **from left to right,
// but not from right to left**. Draw only the wire, as live cells. Each end of
// your drawing must be a single cell, where a spark goes in.
//
// The trick is that wire with **three** heads beside it does not fire. This
// spreads a spark over three cells, and so stops it both ways:
//
// ```
// ....O....
// OOOOOOOOO
// ....O....
// ```
//
// After a check, `animate(sparked(answer), 12)` shows a spark from the left.
// <terminal></terminal><page>Run that under Code, since Run plays a drawing as Life.</page>
//
// It must be your own: `load` is out of reach.

// %% [hint]
// From the right, the spark must spread over three cells that all touch the next
// one. From the left, it must get by on fewer.

// %% [hint]
// Make the bar two columns wide, and take one of its two middle cells out.

// %% [hint]
// Use the rows `...OO...` and `OOOO.OOO` and `...OO...`. Can you see why it
// works?

// %% [solution]
let answer = parse(`
...OO...
OOOO.OOO
...OO...
`);

// %% [check]
let answer = in_life(answer);
require(answer.width in 3..=60 && answer.height <= 30, "Make it from 3 to 60 cells wide, and at most 30 high.");
let ends = [answer.left, answer.left + answer.width - 1].map(|col| answer.cells.filter(|cell| cell.col == col));
require(ends[0].len() == 1 && ends[1].len() == 1, "Each end of your drawing, left and right, must be a single cell of wire.");
// Whether a spark at one end ever reaches the other.
let passes = |from, to| {
    let g = wired(answer);
    g[from.row][from.col] = 1;
    for turn in 0..500 {
        g.step();
        if g[to.row][to.col] == 1 { return true; }
    }
    false
};
let forwards = passes.call(ends[0][0], ends[1][0]);
let backwards = passes.call(ends[1][0], ends[0][0]);
require(forwards || backwards, "No spark gets through, either way. Is there a gap, or a cell that meets three heads at once?");
require(forwards, "That is a diode, but it points the wrong way. Draw its mirror image.");
require(!backwards, "A spark gets through both ways. Coming from the right, it must reach three cells that all touch the next one.");

// %% [without] load
// Design this one yourself, a cell at a time.

// %% [wrong]
OOOOOOOO

// %% [wrong]
....O....
OOOOOOOOO
....O....

// %% [wrong]
...OO...
OOO.OOOO
...OO...

// %% [wrong]
OOO.OOO

// %% [wrong]
let answer = load("Wireworld diodes");

// %% [right]
..OO..
OOO.OO
..OO..

// %% [explanation]
// With diodes, clocks and gates, people have built a whole computer in
// Wireworld. To see a gate, try `animate(load("Wireworld OR gate"), 14)`.

// %% [write] forest-fire
// A rule can take chances: `around.chance(0.02)` is true 2 times in 100. Make a
// **forest fire**, where 0 is bare ground, 1 is a tree and 2 is fire.
//
// - Fire always burns out, and leaves bare ground.
// - A tree catches fire if any neighbour is on fire. If none is, lightning
//   strikes it with a chance of 0.001.
// - Bare ground grows a tree with a chance of 0.02.

// %% [starter]
fn forest(cell, around) {
    if cell == 0 && around.chance(0.02) { return 1; }
    // what happens to fire, and to a tree?
    cell
}
let answer = make_rule(3, forest);

// %% [hint]
// Fire is one line: if `cell` is 2, give 0.

// %% [hint]
// A tree gives 2 if `around.count(2) > 0` or `around.chance(0.001)`. Use
// brackets round those two, since `&&` is done before `||`.

// %% [solution]
fn forest(cell, around) {
    if cell == 0 && around.chance(0.02) { return 1; }
    if cell == 2 { return 0; }
    if cell == 1 && (around.count(2) > 0 || around.chance(0.001)) { return 2; }
    cell
}
let answer = make_rule(3, forest, #{ colors: [(), "green", "orange"] });

// %% [check]
require(type_of(answer) == "Rule", "Hand in a rule: `let answer = make_rule(3, forest);`");
require(board(1, 1).with_rule(answer).states == 3, "It needs three states, so use `make_rule(3, forest)`.");
let ring = [[0, 0], [0, 1], [0, 2], [1, 0], [1, 2], [2, 0], [2, 1], [2, 2]];
for fires in 1..=8 {
    for first in 0..8 {
        let g = board(3, 3).with_rule(answer);
        for i in first..first + fires { g[ring[i % 8][0]][ring[i % 8][1]] = 2; }
        let next = [0, 1, 2].map(|cell| { let h = g; h[1][1] = cell; h.after(1)[1][1] });
        require(next[1] == 2, `A tree must catch fire when any neighbour is burning. With ${fires} burning, yours gives ${next[1]}.`);
        require(next[0] != 2, "Bare ground next to a fire caught fire. Only a tree can burn.");
        require(next[2] == 0, `Fire must burn out, and give 0. Yours gives ${next[2]}.`);
    }
}
let bare = board(400, 400).with_rule(answer).after(1);
require(bare.population_of(2) == 0, "Lightning set bare ground on fire. Only a tree can burn. If you mix `&&` with `||`, put brackets round the `||` part.");
require(bare.population_of(1) in 2900..3500, `On 160,000 cells of bare ground, about 3,200 trees should grow in one step. Yours grew ${bare.population_of(1)}.`);
let wood = soup(400, 400, 1, 1).with_rule(answer).after(1);
require(wood.population == 160000, "Some trees vanished without burning. A tree that does not catch fire stays a tree.");
require(wood.population_of(2) in 110..220, `Lightning should strike about 160 of 160,000 trees in one step. In yours, ${wood.population_of(2)} caught fire.`);
// Lone fires, with bare ground all round each.
let embers = board(90, 90).with_rule(answer);
for r in 0..30 { for c in 0..30 { embers[3 * r + 1][3 * c + 1] = 2; } }
let later = embers.after(1);
require(embers.cells.all(|cell| later[cell.row][cell.col] == 0), "Fire must always leave bare ground. Does your function go on to treat it as bare ground, and grow a tree at once?");
require(later.population_of(1) in 100..190, "Bare ground grows a tree with a chance of 0.02, whatever is next to it.");

// %% [wrong]
let answer = make_rule(3, |c, a| if c == 1 { if a.count(2) > 0 || a.chance(0.001) { 2 } else { 1 } } else if a.chance(0.02) { 1 } else { 0 });

// %% [wrong]
let answer = make_rule(3, |c, a| if c == 2 { 0 } else if c == 0 { if a.chance(0.02) { 1 } else { 0 } } else if a.count(2) > 0 { 2 } else { 1 });

// %% [wrong]
let answer = make_rule(3, |c, a| if c == 2 { 0 } else if c == 0 { if a.chance(0.02) { 1 } else { 0 } } else if a.count(2) == 1 || a.chance(0.001) { 2 } else { 1 });

// %% [wrong]
let answer = make_rule(3, |c, a| if c == 2 { 0 } else if c == 1 && a.count(2) > 0 || a.chance(0.001) { 2 } else if c == 1 || a.chance(0.02) { 1 } else { 0 });

// %% [right]
let answer = make_rule(3, |c, a| if c == 2 { 0 } else if c == 0 { if a.chance(0.02) { 1 } else { 0 } } else if a.count(2) > 0 || a.chance(0.001) { 2 } else { 1 });

// %% [explanation]
// Most fires are small, and now and then one takes the whole forest. Nothing in
// the rule says so.

// %% [reveal]
animate(board(12, 36).with_rule(answer).after(40), 80);

// %% [write] own-world
// Now make **a world of your own**, with 3 or more states and no chance. It will
// start from a soup of states 0 and 1 on a 60x60 torus.
//
// After 100 generations it must still be **lively**: using every state, and not
// yet repeating itself. It must not be Brian's Brain. Try your rule with:
//
// ```
// animate(sparks.with_rule(answer), 60)
// ```

// %% [starter]
fn mine(cell, around) {
    // invent something
    if cell == 0 && around.count(1) == 3 { 1 } else { 0 }
}
let answer = make_rule(3, mine);

// %% [hint]
// Start from a world that works, and change one thing. What if Brian's Brain
// rested for two generations, or a firing cell could keep firing?

// %% [hint]
// Or let the states chase each other, as in rock, paper, scissors: a cell
// becomes `(cell + 1) % 3` if enough neighbours are in that state already.

// %% [hint]
// If it dies out, make births easier. If a state is never used, make sure that
// something leads to it.

// %% [solution]
fn mine(cell, around) {
    let n = around.count(1);
    if cell == 0 && n == 2 || cell == 1 && n >= 3 && n <= 5 { 1 }
    else if cell == 1 { 2 }
    else { 0 }
}
let answer = make_rule(3, mine);

// %% [check]
require(type_of(answer) == "Rule", "Hand in a rule: `let answer = make_rule(3, mine);`");
let start = soup(60, 60, 0.3, 1).with_edge("wrap");
let g = start.with_rule(answer);
require(g.states >= 3, `That has ${g.states} states. Use 3 or more.`);
let later = g;
later.generation = 1000;
require(later.after(20) == g.after(20), "That takes chances, which makes it too easy. Leave `chance` out.");
require(g.after(20) != start.with_rule("Brian's Brain").after(20), "That is Brian's Brain. Change something in it.");
let seen = #{};
for n in 0..=100 {
    require(g.population > 0, `Everything has died by generation ${n}. Make births easier, or let some cells last.`);
    let picture = `${g.to_array()}`;
    require(picture !in seen, `Generation ${n} is the same as generation ${seen.get(picture)}, so from there it only repeats.`);
    seen[picture] = n;
    if n < 100 { g.step(); }
}
for state in 1..g.states {
    require(g.population_of(state) > 0, `After 100 generations, no cell is in state ${state}. Does anything lead to it?`);
}

// %% [wrong]
let answer = make_rule(3, life_rule);

// %% [wrong]
let answer = make_rule(3, |c, a| (c + 1) % 3);

// %% [wrong]
let answer = make_rule(3, |c, a| if a.chance(0.5) { 1 } else { 2 });

// %% [wrong]
let answer = make_rule(3, |c, a| if c > 0 || a.count(1) == 2 { (c + 1) % 3 } else { 0 });

// %% [wrong]
let answer = "Star Wars";

// %% [right]
let answer = make_rule(4, |c, a| if c == 0 && a.count(1) == 2 { 1 } else if c == 1 && a.count(1) == 3 { 1 } else if c > 0 { (c + 1) % 4 } else { 0 });

// %% [explanation]
// Explore it with `watch(sparks.with_rule(answer))`. Has it any spaceships?
// `answer.save("Mine.rule")` keeps it in a file.

// %% [markdown]
// One idea made a nerve, a circuit and a forest: **cells, a few states, and a
// rule that looks only next door**. Scientists model traffic, crystals and
// epidemics in the same way.
//
// You have used `make_rule`, `around.count` and `around.chance`. In the last
// lesson, you will ask a question of your own.
