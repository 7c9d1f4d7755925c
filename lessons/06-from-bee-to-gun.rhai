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
// Look at `bee.after(15)` and make a guess. Then take a census to be sure. It
// lists the bee herself as "unsettled", because she is still changing.

// %% [hint]
// Type `bee.after(15).census()`. The bee herself is listed as `unsettled`,
// because she is still changing. What is the other object?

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
// Column 20 is too far away. Find one that works, and keep row 3. Start from
// `let g = bee;` each time, so that your old blocks do not get in the way.

// %% [hint]
// The right side should mirror the left. Try the columns from 12 to 19, by hand
// or with a loop. `animate(answer, 60)` shows what goes wrong.

// %% [hint]
// The first hive lies in columns -2 to 1, and its block in columns -5 and -4. So
// there is one empty column between them. The second hive is in columns 10 to 13.

// %% [hint]
// Leave column 14 empty, and start the block in the next one.

// %% [solution]
let block = load("block");
let answer = bee + block.moved(3, -5) + block.moved(3, 15);

// %% [check]
let one_block = bee + load("block").moved(3, -5);
let hive = load("beehive");
if `${bee.after(15).find(hive)}` != "[(2, -2)]" || `${one_block.after(30).find(hive)}` != "[(2, 10)]"
    || one_block.after(30).find(load("block")).len() != 1 {
    throw "the prose is wrong";
}
let fate = answer.classify();
require(fate.kind == "oscillator" && fate.period == 30,
    `That is ${describe(answer)}. It must be an oscillator of period 30.`);

// %% [wrong]
let answer = bee + load("block").moved(3, -5) + load("block").moved(3, 20);

// %% [right]
let answer = bee; answer.place(load("block"), 2, -5); answer.place(load("block"), 3, 15);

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
    ["the queen bee shuttle", load("queen bee shuttle"), 60],
];
for item in cases {
    expect_equal(attempt("gliders_made", [item[1], item[2]]), gliders_made(item[1], item[2]),
        `Here g was ${item[0]}, and n was ${item[2]}.`);
}

// %% [wrong]
fn gliders_made(g, n) { g.after(n).census().glider }

// %% [wrong]
fn gliders_made(g, n) { n / 30 }

// %% [right]
fn gliders_made(g, n) { let old = g.census()["glider"]; g.step(n); g.census()["glider"] - old }

// %% [markdown]
// A machine needs a way to catch gliders too. This still life is the **eater**. It
// swallows a glider that arrives on just the right path, and then mends itself.

// %%
let g = load("glider");
g.place(load("eater 1"), 6, 5);
animate(g, 28);

// %% [build] add-an-eater
// Add an eater to the gun, so that **every glider is eaten**. The gun must keep
// firing, and the population must stop growing.
//
// This eater is not on the gliders' path. Change the numbers until it is:
//
// ```
// let answer = gun + load("eater 1").moved(14, 34);
// ```
//
// `animate(answer, 90)` shows where the gliders go.

// %% [hint]
// The gliders pass to the left of that eater. Keep row 14, and move it left.

// %% [hint]
// Let a loop try the columns. You want a report that ends in "period 30":
//
// ```
// for col in 22..34 {
//     let g = gun + load("eater 1").moved(14, col);
//     print(`${col}: ${g.classify()}`);
// }
// ```

// %% [solution]
let answer = load("Gosper gun") + load("eater 1").moved(14, 27);

// %% [check]
let meal = load("eater 1").moved(6, 5);
if (load("glider") + meal).after(28) != meal { throw "the prose is wrong"; }
let fate = answer.classify(5000);
require(fate.kind in ["oscillator", "settles", "still life", "dies"],
    "That never stops growing, so gliders are getting past. The eater must be right on their path.");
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
require(guns >= 1, `That is ${describe(answer)}, and no gun is left firing.`);

// %% [wrong]
let answer = gun + load("eater 1").moved(14, 34);

// %% [wrong]
let answer = load("queen bee shuttle");

// %% [right]
let answer = gun; answer.place(load("eater 1"), 30, 43); answer = answer.rotated(90);

// %% [explanation]
// Gliders are made, sent and received, and the whole machine has period 30. Type
// `animate(answer, 120)` to watch it work.

// %% [build] two-guns
// A last challenge, with many right answers. Set up **two Gosper guns** whose
// gliders destroy each other. Both guns must keep firing, and the population must
// stop growing. **No eaters** this time.
//
// Here is a start. It ends badly, so move the second gun:
//
// ```
// let answer = gun + gun.flipped("left-right").moved(0, 38);
// ```

// %% [hint]
// Most crashes leave rubbish, which piles up until it reaches the guns. You need a
// crash that clears up after itself. One square can make all the difference.

// %% [hint]
// Loop over the columns from 37 to 45, and print `classify()` for each. Look for a
// period of 30 or 60. If you like, try other rows too.

// %% [solution]
let gun = load("Gosper gun");
let answer = gun + gun.flipped("left-right").moved(1, 41);

// %% [check]
let fate = answer.classify(5000);
require(fate.kind in ["oscillator", "settles", "still life", "dies"],
    "That is still growing after 5,000 generations. The two streams must destroy each other.");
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
require(guns >= 2, `That is ${describe(answer)}. Guns left firing: ${guns}. It needs 2.`);
require(answer.census()["eater 1"] == 0, "That uses an eater. Let the gliders stop each other.");

// %% [wrong]
let answer = gun + gun.flipped("left-right").moved(0, 38);

// %% [wrong]
let fed = gun + load("eater 1").moved(14, 27); let answer = fed + fed.moved(40, 0);

// %% [right]
let answer = gun + gun.flipped("left-right").moved(0, 41);

// %% [explanation]
// Type `animate(answer, 150)` to watch. One stream of gliders can switch off
// another. Remember that: it is the first step towards a computer.

// %% [markdown]
// A bee that wrecks herself, two blocks and good timing make a machine that runs
// for ever. That is how big things get built in Life: find small parts, learn what
// they do, and fit them together.
//
// You have used `place` to build, `census` to count, and loops to search. So far
// your gliders have had endless room. Next, they will meet the edge of the world.
