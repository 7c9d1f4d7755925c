// %% [markdown]
// # Other rules
//
// This is the R-pentomino, in a world where cells put up with both crowds and
// solitude a little better. Change the rules, and you change everything.

// %%
let g = load("R-pentomino").on_board(10, 36);
animate(g.with_rule("Maze"), 60);

// %% [markdown]
// A rule has a short name that says what it does. Life is **B3/S23**: **B**irth
// on 3 neighbours, **S**urvival on 2 or 3. Each digit is a count of its own.
//
// `g.with_rule(...)` gives a copy of `g` that obeys another rule. It takes a
// short name, or a nickname from the list that `rules()` gives. `g.rule` tells
// you which rule a grid obeys.

// %%
for name in ["Life", "Maze", "Seeds"] {
    print(`${name} is ${g.with_rule(name).rule}`);
}

// %% [predict] seeds
// The rule called Seeds is **B2/S**. A cell is born on exactly 2 neighbours.
// There is nothing after the S, so no cell ever survives.
//
// ```
// . . . .
// . O O .
// . . . .
// ```
//
// Under Seeds, how many cells will be alive in the next generation?

// %% [hint]
// Both live cells die. Which dead cells touch both of them?

// %% [solution]
parse("OO").with_rule("Seeds").after(1).population

// %% [wrong]
6

// %% [right]
four

// %% [without] after, step, settled, classify, populations
// Work this one out for yourself. You can run it afterwards.

// %% [miss] 6
// Four are born, but the two old cells do not survive under Seeds.

// %% [miss]
// Here is how many live neighbours each dead cell has. The two live cells die.
//
// ```
// 1 2 2 1
// 1 O O 1
// 1 2 2 1
// ```

// %% [explanation]
// Two above and two below. Every cell dies at once, and yet a pattern can thrive:

// %% [reveal]
animate(parse("OO\n.O").on_board(12, 36).with_rule("Seeds"), 30);

// %% [markdown]
// So a rule is just two lists of numbers. The word `in` asks whether a value is
// in an array, and gives `true` or `false`.
//
// A cell has 0 to 8 neighbours, so each list is nine yes-or-no choices. That
// makes 18 choices in all, and each one doubles the number of rules. In Rhai,
// `**` means "to the power of".

// %%
let stay = [2, 3];
print(2 in stay);
print(4 in stay);
print(`There are ${2 ** 18} rules.`);

// %% [write] any-rule
// One function can play every rule. Write `lives(alive, n, born, stay)`, which
// gives `true` if a cell will be alive in the next generation.
//
// `alive` is 1 or 0, and `n` is the number of live neighbours. `born` and `stay`
// are arrays of the counts for birth and survival. In Life, a dead cell with
// three neighbours is `lives(0, 3, [3], [2, 3])`, which is `true`.

// %% [hint]
// Only one of the two arrays matters to any one cell. `alive` tells you which.

// %% [hint]
// Start with `if alive == 1`. For a live cell, the result is `n in stay`.

// %% [solution]
fn lives(alive, n, born, stay) {
    if alive == 1 { n in stay } else { n in born }
}

// %% [check]
let worlds = [[[3], [2, 3]], [[2], []], [[3, 6, 8], [0, 2, 4, 5]]];
for w in worlds {
    for alive in 0..=1 {
        for n in 0..=8 {
            let right = lives(alive, n, w[0], w[1]);
            expect("lives", [alive, n, w[0], w[1]], right);
        }
    }
}

// %% [right]
fn lives(a, n, b, s) { for k in [b, s][a] { if k == n { return 1; } } 0 }

// %% [miss]
// Yours uses `born` for live cells too. A live cell goes by `stay` alone.
fn lives(alive, n, born, stay) { n in born || (alive == 1 && n in stay) }

// %% [miss]
// Yours always plays Life. Look for `n` in the arrays `born` and `stay`.
fn lives(alive, n, born, stay) { n == 3 || alive == 1 && n == 2 }

// %% [miss]
// Your two arrays are the wrong way round. `born` is for dead cells, and `stay`
// for live ones.
fn lives(alive, n, born, stay) { if alive == 1 { n in born } else { n in stay } }

// %% [miss]
// Yours takes no notice of `alive`. `born` is for dead cells, and `stay` for live
// ones.
fn lives(alive, n, born, stay) { n in born || n in stay }

// %% [markdown]
// Why did Conway choose B3/S23? He wanted a world that is hard to foresee, with
// three aims:
//
// 1. No pattern should *obviously* grow for ever.
// 2. Some patterns should *seem* to grow for ever.
// 3. Some small patterns should change for a long time, and then die out, stand
//    still or repeat.
//
// Life does hold patterns that grow for ever, but it took a prize to find the
// first. Now we will see some rules that are far easier to foresee.

// %% [markdown]
// To be fair to every rule, we give each the same soup, on the open plane.
//
// First, take one digit away from Life. In **B3/S3**, two neighbours are no
// longer enough to survive. Here is the population, every two generations:

// %%
let broth = soup(16, 16, 0.5, 1).on_plane();
let harsh = broth.with_rule("B3/S3");
for t in [0, 2, 4, 6, 8, 10] {
    print(`generation ${t}: ${harsh.after(t).population} cells`);
}

// %% [predict] one-more-digit
// Now add one digit to Life instead. In **B3/S234**, a cell also survives with
// four neighbours. Births are just as before.
//
// Under Life, our soup has 185 cells after 100 generations. Under B3/S234, will
// it have more than 1,000? Answer yes or no.

// %% [hint]
// Overcrowding is Life's only brake. What happens if you weaken it?

// %% [solution]
if broth.after(100).population != 185 { throw "the prose is wrong"; }
broth.with_rule("B3/S234").after(100).population > 1000

// %% [wrong]
no

// %% [right]
Yes

// %% [miss]
// Here is how it begins:
for t in [0, 20, 40] { print(`generation ${t}: ${broth.with_rule("B3/S234").after(t).population} cells`); }

// %% [explanation]
// It spreads like mould. A rule like this is said to **explode**.

// %% [reveal]
plot(broth.with_rule("B3/S234").populations(100));

// %% [write] verdict
// Let the computer be the judge. Write `verdict(g)`, which looks at the grid `g`
// after 200 generations, and gives one of three words:
//
// - `"dies"` if no cell is left;
// - `"explodes"` if it has more than 10 times the cells that it began with;
// - `"between"` otherwise.
//
// The grid already has its rule, so you do not need to set one.

// %% [hint]
// `g.after(200).population` is the later count. `after` leaves `g` alone, so
// `g.population` is still the count at the start.

// %% [hint]
// Keep the later count in a variable. Then use `if`, `else if` and `else`, with
// one word in each pair of braces.

// %% [solution]
fn verdict(g) {
    let later = g.after(200).population;
    if later == 0 {
        "dies"
    } else if later > 10 * g.population {
        "explodes"
    } else {
        "between"
    }
}

// %% [check]
if verdict(broth.with_rule("B3/S3")) != "dies"
    || verdict(broth) != "between"
    || verdict(broth.with_rule("HighLife")) != "between"
    || verdict(broth.with_rule("B3/S234")) != "explodes" {
    throw "the prose is wrong";
}
let small = soup(6, 6, 0.5, 4).on_plane();
let cases = [
    load("block"), load("diehard"), load("acorn"), load("pulsar"),
    load("R-pentomino"), load("Gosper gun"), load("pi-heptomino"),
    small.with_rule("B3/S"), small.with_rule("B23/S23"),
    // This one ends with exactly ten times its cells.
    parse("2o$o2bo$3bo$3o!"),
    // And this one with just over ten times.
    soup(5, 5, 0.4, 65).on_plane(),
];
for g in cases {
    let said = attempt("verdict", [g]);
    let right = verdict(g);
    require(type_of(said) == "string" && said == right,
        `A grid goes from ${g.population} cells to ` +
        `${g.after(200).population}. Your verdict is "${said}". ` +
        `It should be "${right}".`);
}

// %% [right]
fn verdict(g) { let limit = g.population * 10; g.step(200); if g.population > limit { return "explodes"; } if g.population > 0 { return "between"; } "dies" }

// %% [wrong]
fn verdict(g) { "between" }

// %% [miss]
// Yours compares with 10. Compare with 10 **times** the cells that it began with.
fn verdict(g) { let n = g.after(200).population; if n == 0 { "dies" } else if n > 10 { "explodes" } else { "between" } }

// %% [miss]
// Dividing whole numbers drops the remainder, so a little over ten times comes out
// as 10. Multiply instead: compare with `10 * g.population`.
fn verdict(g) { let n = g.after(200).population; if n == 0 { "dies" } else if n / g.population > 10 { "explodes" } else { "between" } }

// %% [miss]
// Exactly ten times is not **more than** ten times.
fn verdict(g) { let n = g.after(200).population; if n == 0 { "dies" } else if n >= 10 * g.population { "explodes" } else { "between" } }

// %% [miss]
// Yours never says "explodes". After `g.step(200)`, `g.population` is the later
// count. Note the first one before you step, or use `after`.
fn verdict(g) { g.step(200); if g.population == 0 { "dies" } else if g.population > 10 * g.population { "explodes" } else { "between" } }

// %% [markdown]
// Here is Life among some of its closest relations. Each has one digit more than
// Life, or one fewer. Life sits near a **boundary**: a small step one way and
// our soup dies, a small step the other way and it explodes.
//
// One soup is evidence, not proof. Try these rules on a soup with another seed.

// %%
for rule in ["B/S23", "B3/S2", "B3/S3", "B3/S23", "B36/S23",
             "B3/S123", "B3/S234", "B34/S23", "B23/S23"] {
    print(`${verdict(broth.with_rule(rule))}: ${rule}`);
}

// %% [markdown]
// Life is not alone on that boundary. **B36/S23** is called **HighLife**, and it
// has a marvel of its own: a **replicator**, which makes copies of itself. Here
// are its first 12 generations.

// %%
let copier = load("HighLife replicator");
animate(copier, 12);

// %% [predict] copies
// HighLife's replicator turns into two copies of itself in 12 generations, one
// on each side of where it stood. Then each of those does the same.
//
// How many copies are there at generation 24? Guess before you look.

// %% [hint]
// Both copies try to put a child in the middle, in the very same place.

// %% [hint]
// Look at `load("HighLife replicator").after(24)`.

// %% [solution]
if len(copier.after(12).find(copier)) != 2 { throw "the prose is wrong"; }
len(copier.after(24).find(copier))

// %% [wrong]
4

// %% [right]
two

// %% [miss]
// Each `C` here is a copy, and time runs down the page. Two children that land
// in one place destroy each other.
//
// ```
// generation 0          C
// generation 12       C   C
// generation 24     ?   ?   ?
// ```

// %% [explanation]
// The two children in the middle destroy each other. Here is the count every 12
// generations. `find` gives an array of the places where a pattern stands.

// %% [reveal]
let counts = [];
for i in 0..16 {
    let places = copier.after(12 * i).find(copier);
    counts.push(places.len());
}
counts

// %% [write] new-creature
// Now go exploring. Find an **oscillator or spaceship** that lives under some
// other rule, and does not behave the same way in Life. Any rule will do.
//
// Set `answer` to your pattern, with its rule. In `parse`, `\n` starts a new
// row. This try does not work, but it shows the form:
//
// ```
// let answer = parse("OO\nO.").with_rule("B34/S34");
// ```
//
// It must be your own: `load` is out of reach.

// %% [hint]
// Keep it tiny: two to five cells. `rules()` has some worlds to try.

// %% [hint]
// This loop tries one shape in every world. The 50 makes `classify` give up after
// 50 generations. Run it, then change the shape.
//
// ```
// let shape = parse("OO\nO.").on_board(20, 20);
// for name in rules() {
//     print(`${name}: ${shape.with_rule(name).classify(50)}`);
// }
// ```

// %% [hint]
// Under Seeds, try two cells that touch only at a corner.

// %% [solution]
let answer = parse("O.\n.O").with_rule("Seeds");

// %% [check]
require(type_of(answer) == type_of(plane()),
    "Set `answer` to a pattern, and give it a rule with `with_rule`.");
require(answer.population > 0, "That has no live cells. A live cell is the letter `O`, and not a zero.");
require(answer.rule != "B3/S23",
    "That pattern obeys Life. Give it another rule with `with_rule`.");
let fate = answer.classify(300);
require(fate.kind in ["oscillator", "spaceship"],
    `Under ${answer.rule}, that is ${describe(answer)}. ` +
    "It must change, and then come back to the shape that it starts with.");
let here = answer;
let in_life = answer.with_rule("Life");
let differs = false;
for t in 0..fate.period {
    here.step();
    in_life.step();
    if here != in_life { differs = true; }
}
require(differs, `That is ${describe(answer)}, but it does just the ` +
    "same in Life. Find one that needs its new rule.");

// %% [wrong]
let answer = load("glider").with_rule("HighLife");

// %% [wrong]
let answer = parse("OO\nO.").with_rule("B34/S34");

// %% [wrong]
let answer = "Seeds";

// %% [right]
let answer = parse(".OO.\nO..O").with_rule("B2/S");

// %% [without] load
// Find a creature of your own, with `parse`.

// %% [wrong]
let answer = load("brain oscillator");

// %% [explanation]
// Type `animate(answer, 30)` to watch it. There are so many rules that most have
// hardly been explored.

// %% [markdown]
// A rule is two short lists, and one digit can be the difference between a
// desert and a jungle. Life sits **between dying and exploding**, where things
// last long enough to matter, and have room to move.
//
// You have also used `with_rule`, `rules`, `find`, `in` and `**`. To wander
// further, try `watch(soup(40, 70, 0.5, 1).with_rule("Day and Night"))`.
//
// The next lesson goes back to B3/S23, and gives you an opponent.
