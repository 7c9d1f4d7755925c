// %% [markdown]
// # From bee to gun
//
// This is the **queen bee**. She flies a little way, and then turns round. By the
// end of this lesson you will have harnessed her to a famous machine.

// %%
let bee = load("queen bee");
animate(bee, 15);

// %% [markdown]
// Pictures are about to get busy, so here is a way to read them. `g.census()`
// names each separate object on the grid, and counts how many there are.
//
// The last column is a code that Life's explorers use for each shape. You can
// ignore it. This is what a row of eight cells leaves behind:

// %%
parse("OOOOOOOO").after(50).census()

// %% [predict] left-behind
// After 15 generations the queen bee has turned round, and she has left a still
// life behind her. What is it called?
//
// Look at `bee.after(15)`. A census would tell you, but you have met that shape
// before. Can you name it by eye?

// %% [hint]
// Type `bee.after(15)`. The bee is the large shape. The other one is a ring.

// %% [hint]
// A row of four cells turned into this ring in lesson 2. Think of where a bee
// lives.

// %% [solution]
let turned = bee.after(15);
if turned.census().beehive != 1 || turned.find(bee.flipped("left-right")).len() != 1 {
    throw "the prose is wrong";
}
let names = [];
for object in turned.census() {
    if object.name != "unsettled" { names.push(object.name); }
}
names[0]

// %% [wrong]
block

// %% [right]
a bee hive

// %% [without] census, apgcode
// Name this one by eye. You can take a census afterwards.

// %% [miss] block
// A block is a square of four cells. Look again at the shape on the left:
print(bee.after(15));

// %% [miss] hive
// That is the second half of its name. Whose hive is it?

// %% [miss]
// Look at the ring of six cells on the left. A row of four turned into it in
// lesson 2.
print(bee.after(15));

// %% [right]
behive

// %% [wrong]
not a beehive

// %% [wrong]
beehive or block

// %% [explanation]
// A beehive, which is how she got her name. Here she is, facing the other way:

// %% [reveal]
bee.after(15)

// %% [predict] for-ever
// The queen bee flies right, leaves a beehive, and turns round. Then she sets off
// back the way she came.
//
// Will she go to and fro for ever? Answer yes or no.

// %% [hint]
// She goes back to where she started. What is there now?

// %% [solution]
let fate = bee.classify();
if fate.lifespan != 191 { throw "the prose is wrong"; }
fate.kind == "oscillator"

// %% [wrong]
yes

// %% [right]
No

// %% [miss]
// Here she is at generation 30, back where she began. What is just in front of
// her?
print(bee.after(30));

// %% [explanation]
// She flies straight into her own hive. The wreck settles at generation 191.

// %% [reveal]
animate(bee, 45);

// %% [markdown]
// The bee needs someone to clear up after her. Oddly, a block can do it. In just
// the right spot, it destroys the hive and comes out unharmed.
//
// Here a block goes at row 3, column -5. Negative columns are left of column 0.

// %%
let g = bee;
g.place(load("block"), 3, -5);
animate(g, 30);

// %% [build] shuttle
// One block clears the bee's first hive, but she leaves a second on the right. Add
// another block to clear that one, and make an **oscillator of period 30**.
//
// ```
// let g = bee;
// g.place(load("block"), 3, -5);
// g.place(load("block"), 3, 20);
// let answer = g;
// ```
//
// The 20 there is only a guess. The first hive lies in columns -2 to 1, and the block that
// clears it in columns -5 and -4. The second hive lies in columns 10 to 13. So
// where must the second block start? Run those lines with that column.

// %% [hint]
// The right side should mirror the left. How many empty columns are there
// between the first block and its hive?

// %% [hint]
// There is one empty column. So leave column 14 empty, and start the block in
// the next one.

// %% [solution]
let block = load("block");
let answer = bee + block.moved(3, -5) + block.moved(3, 15);

// %% [check]
let answer = in_life(answer);
let one_block = bee + load("block").moved(3, -5);
let hive = load("beehive");
if `${bee.after(15).find(hive)}` != "[(2, -2)]" || `${one_block.after(30).find(hive)}` != "[(2, 10)]"
    || one_block.after(30).find(load("block")).len() != 1 {
    throw "the prose is wrong";
}
require((answer & bee) == bee && answer.population == bee.population + 8,
    "Keep the bee where she is, and add just two blocks. Start from `let g = bee;` each time, so that old blocks do not get in the way.");
let fate = answer.classify();
require(fate.kind == "oscillator" && fate.period == 30,
    `That is ${describe(answer)}. It must be an oscillator of period 30. Mirror the first block: the same row, and as many empty columns between block and hive.`);

// %% [wrong]
let answer = bee + load("block").moved(3, -5) + load("block").moved(3, 20);

// %% [right]
let answer = bee; answer.place(load("block"), 2, -5); answer.place(load("block"), 3, 15);

// %% [wrong]
let answer = load("queen bee shuttle");

// %% [wrong]
let answer = load("pentadecathlon") + load("blinker").moved(20, 0);

// %% [explanation]
// You have built the **queen bee shuttle**: 15 generations out, and 15 back.

// %% [reveal]
animate(load("queen bee shuttle"), 60);

// %% [markdown]
// Every pattern you have met so far dies, settles or repeats. Could one keep
// **growing for ever**?
//
// In 1970 nobody knew of one. Conway expected that one would be found, and he
// offered a prize of **$50** to the first person to settle the question.
//
// Bill Gosper and his friends at MIT, in America, took up the challenge. They
// had the queen bee. What if two bees met in the middle, with a block at each end?

// %% [markdown]
// This function tries out the idea. The bees start back to back, and the
// left one gets a head start of a few generations. With no head start, they just
// tidy up after each other.

// %%
fn two_bees(head_start) {
    let bee = load("queen bee");
    let g = bee.flipped("left-right").moved(2, 12).after(head_start);
    g.place(bee, 0, 19);
    g.place(load("block"), 4, 0);
    g.place(load("block"), 2, 34);
    g
}
print(two_bees(0).classify());

// %% [predict] head-start
// Timing is everything. One head start from 0 to 9 makes a pattern that never
// stops growing. Which is it?
//
// `two_bees(3).classify()` reports on a head start of 3. Try them all, and look
// for a kind of report that you have not seen before.

// %% [hint]
// Use a `for` loop over `0..=9`, and print the number beside each report.

// %% [hint]
// Type this, and look for the word "gun":
//
// ```
// for n in 0..=9 { print(`${n}: ${two_bees(n).classify()}`); }
// ```

// %% [solution]
let found = [];
for n in 0..=9 {
    if !(two_bees(n).classify().kind in ["oscillator", "settles", "dies"]) { found.push(n); }
}
if found != [5] || two_bees(5) != load("Gosper gun").after(1) { throw "the prose is wrong"; }
found[0]

// %% [wrong]
4

// %% [right]
five

// %% [miss]
// Here is the report for that one. A loop can try all ten.
if answer in 0..=9 { print(`${answer}: ${two_bees(answer).classify()}`); }

// %% [explanation]
// You have just found the **Gosper glider gun**, and it won the $50.

// %% [markdown]
// Every 30 generations the bees clash, and make a glider instead of hives.

// %%
let gun = load("Gosper gun");
animate(gun, 32);

// %% [markdown]
// A census can answer for just one kind of object. Put the object's name after a
// dot. If there are none, you get 0.
//
// Each new glider adds five cells, and they never stop coming. So the population
// passes any number that you can name, and that won Conway's prize.

// %%
for n in [0, 30, 60, 300] {
    let g = gun.after(n);
    print(`${n}: ${g.census().glider} flying, ${g.population} cells`);
}

// %% [write] gliders-made
// Write `gliders_made(g, n)`. It gives the number of **extra gliders** that the
// pattern `g` has after `n` more generations.
//
// Some gliders may be flying already. Do not count those. It will be tried on
// other patterns besides Gosper's gun.

// %% [hint]
// `g.census().glider` is the number of gliders now.

// %% [hint]
// Take a second census, of `g.after(n)`. Then subtract the first count from the
// second.

// %% [solution]
fn gliders_made(g, n) {
    g.after(n).census().glider - g.census().glider
}

// %% [check]
let gun = load("Gosper gun");
if gun.after(300).population - gun.population != 50 || gun.after(300).census().glider != 10 {
    throw "the prose is wrong";
}
let cases = [
    ["a new Gosper gun", gun, 90], ["a Gosper gun that has fired twice", gun.after(60), 150],
    ["one glider", load("glider"), 60], ["a Simkin gun", load("Simkin glider gun"), 480],
    ["the queen bee shuttle", load("queen bee shuttle"), 60], ["the R-pentomino", load("R-pentomino"), 1200],
    ["a glider that flies into a block", load("glider") + load("block").moved(6, 6), 40],
];
for item in cases {
    expect_equal(attempt("gliders_made", [item[1], item[2]]), gliders_made(item[1], item[2]),
        `Here g was ${item[0]}, and n was ${item[2]}.`);
}

// %% [wrong]
fn gliders_made(g, n) { n / 30 }

// %% [right]
fn gliders_made(g, n) { let old = g.census()["glider"]; g.step(n); g.census()["glider"] - old }

// %% [miss]
// Five more cells are not always a glider: a pattern can make blocks and blinkers
// too. Count the gliders themselves, with `census()`.
fn gliders_made(g, n) { (g.after(n).population - g.population) / 5 }

// %% [wrong]
fn gliders_made(g, n) { 3 }

// %% [miss]
// Yours counts the gliders that were there at the start too. Take those away.
fn gliders_made(g, n) { g.after(n).census().glider }

// %% [miss]
// Yours counts every object. `.glider` on a census counts only gliders.
fn gliders_made(g, n) { g.after(n).census().total - g.census().total }

// %% [miss]
// Your subtraction is the wrong way round. Take the earlier count from the later
// one.
fn gliders_made(g, n) { g.census().glider - g.after(n).census().glider }

// %% [miss]
// Yours always gives 0. Does it count the same generation twice? `g.step(n)`
// changes `g`, and `g.after(n)` leaves it alone.
fn gliders_made(g, n) { 0 }

// %% [markdown]
// A machine needs a way to catch gliders too. This still life is the **eater**. It
// swallows a glider that arrives on just the right path, and then mends itself.

// %%
let g = load("glider");           // its corner is at row 0, column 0
g.place(load("eater 1"), 6, 5);
animate(g, 28);

// %% [markdown]
// To catch the gun's gliders, you need to know their path. `find` gives the
// corner of each place where a pattern stands, as (row, column). Here is the
// first glider, each time that it has the shape of `load("glider")`.

// %%
for n in [59, 63, 67, 71] {
    print(`generation ${n}: ${gun.after(n).find(load("glider"))}`);
}

// %% [build] add-an-eater
// Add an eater to the gun, in **row 100 or further down**, so that **every
// glider is eaten**.
//
// An eater at (6, 5) swallowed the glider from (0, 0). One of the gun's gliders
// is at (16, 30), and it moves one column for each row. Work out a place for the
// eater, and use it here:
//
// ```
// let answer = gun + load("eater 1").moved(100, 0);
// ```

// %% [hint]
// First put an eater just in front of the glider at (16, 30). Then slide it
// along the gliders' path.

// %% [hint]
// An eater at (22, 35) works. Going down to row 100 is 78 rows, so go 78 columns
// right as well.

// %% [solution]
let answer = load("Gosper gun") + load("eater 1").moved(100, 113);

// %% [check]
let answer = in_life(answer);
let meal = load("eater 1").moved(6, 5);
if (load("glider") + meal).after(28) != meal || `${gun.after(59).find(load("glider"))}` != "[(16, 30)]" { throw "the prose is wrong"; }
let added = answer - gun;
require((answer & gun) == gun && added.population > 0, "Keep the gun where it is, and add an eater to it with `+`.");
require(added.top >= 100, `Yours starts in row ${added.top}. Put it further down: its row must be 100 or more.`);
let settled = answer.after(4 * added.top + 3000);
require(settled.after(30).population <= settled.population,
    `The gliders get past. Your eater is at (${added.top}, ${added.left}), so it would catch a glider from (${added.top - 6}, ${added.left - 5}). ` +
    if abs(added.left - added.top - 13) <= 2 { "That is only a column or two off the diagonal through (16, 30)." } else { "Is that on the diagonal through (16, 30)?" });
require(settled.after(30) == settled && (settled & added) == added,
    "A glider clips the eater, and wrecks it. You are very close: check your sums.");

// %% [wrong]
let answer = gun + load("eater 1").moved(100, 100);

// %% [wrong]
let answer = gun + load("eater 1").moved(100, 114);

// %% [wrong]
let answer = gun + load("eater 1").moved(22, 35);

// %% [wrong]
let answer = load("queen bee shuttle");

// %% [right]
let answer = gun; answer.place(load("eater 1"), 122, 135);

// %% [explanation]
// Gliders are made, sent and received, and the whole machine has period 30. Type
// `animate(answer.after(400), 60)` to watch it work.

// %% [build] two-guns
// The gliders of these two guns destroy each other, and leave nothing:
//
// ```
// let answer = gun + gun.flipped("left-right").moved(1, 41);
// ```
//
// Move the second gun **at least 100 rows higher**, so that the gliders **still
// destroy each other**. Both guns must keep firing, the population must stop
// growing, and there are no eaters this time.
//
// A crash depends on where the gliders meet, and on when. Those of the second
// gun fly down and left, one square every 4 generations, and 30 generations
// apart.

// %% [hint]
// To keep the same path, slide the gun back along it: as many columns right as
// rows up.

// %% [hint]
// Each square that you slide it makes its gliders 4 generations late. That does
// no harm if they are late by 30, or 60, or 90, since one glider is just like
// the next.

// %% [hint]
// Sliding it 15 squares makes them 60 generations late. Find a multiple of 15
// that is over 100. Take it from the row, and add it to the column.

// %% [solution]
let gun = load("Gosper gun");
let answer = gun + gun.flipped("left-right").moved(1 - 105, 41 + 105);

// %% [check]
let answer = in_life(answer);
if (gun + gun.flipped("left-right").moved(1, 41)).classify().period != 30 { throw "the prose is wrong"; }
let second = answer - gun;
require((answer & gun) == gun && second.population > 0, "Keep the first gun where it is, and add a second.");
require(second.top <= -99, `Your second gun is in row ${second.top}. It began in row 1, so it must go to row -99 or higher up.`);
let fate = answer.classify(20000);
require(fate.kind in ["oscillator", "settles", "still life", "dies"],
    `That keeps growing. You moved the gun ${1 - second.top} rows up and ${second.left - 41} columns right. `
    + if 1 - second.top == second.left - 41 { `The path is right, but its gliders are ${4 * (1 - second.top)} generations late, which is not a multiple of 30.` }
    else { "Those differ, so its gliders are no longer on the same path." });
// Count the guns that survive, whichever way they face and whenever they fire.
let views = [];
for angle in [0, 90, 180, 270] {
    let view = load("Gosper gun").rotated(angle);
    views += [view, view.flipped("left-right")];
}
let guns = 0;
let scene = answer.after((fate.lifespan ?? 0) + 60);
for tick in 0..30 {
    for view in views { guns += scene.find(view).len(); }
    scene.step();
}
require(guns >= 2, `The crash leaves rubbish, which piles up until it wrecks a gun. Check the path and the timing. Guns left firing: ${guns}.`);
require(answer.census()["eater 1"] == 0, "That uses an eater. Let the gliders stop each other. If your `gun` has kept one from the last task, make it afresh: `let gun = load(\"Gosper gun\");`");

// %% [wrong]
let answer = gun + gun.flipped("left-right").moved(1, 41);

// %% [wrong]
let answer = gun + gun.flipped("left-right").moved(-99, 41);

// %% [wrong]
let answer = gun + gun.flipped("left-right").moved(-99, 141);

// %% [wrong]
let fed = gun + load("eater 1").moved(14, 27); let answer = fed + fed.moved(-100, 0);

// %% [right]
let answer = gun + gun.flipped("left-right").moved(-149, 191);

// %% [explanation]
// Type `animate(answer.after(600), 60)` to watch. One stream of gliders can switch off
// another. Remember that: it is the first step towards a computer.

// %% [markdown]
// A bee that wrecks herself, two blocks and good timing make a machine that runs
// for ever. That is how big things get built in Life: find small parts, learn what
// they do, and fit them together.
//
// You have used `place` to build, `census` to count, and loops to search. So far
// your gliders have had endless room. Next, they will meet the edge of the world.
