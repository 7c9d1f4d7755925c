// %% [markdown]
// # First steps
//
// This is a **glider**. Nobody told it to fly. It is five cells on a grid,
// obeying a few short rules, and by the end of this lesson you will know them.

// %%
animate(load("glider"), 24);

// %% [markdown]
// The Game of Life was invented by the mathematician John Conway in 1970. It is
// played on a grid of **cells**, and each cell is either **alive** or **dead**.
//
// You give the orders in a language called Rhai. `load` fetches a pattern by
// name, `let` keeps it in a **variable** (here called `g`), and `print` shows
// it. A semicolon ends each order.

// %%
let g = load("glider");
print(g);

// %% [markdown]
// Time moves in ticks, called **generations**. `g.step()` moves `g` on by one.
//
// The lesson runs the code that you see. <terminal>But the prompt is yours: type
// `g.step()` and then `g`</terminal>
// <page>But the editor is yours: run `g.step(); g` in it</page> a few times before you go on, and watch it change.

// %%
g.step();
print(g);

// %% [predict] glider-returns
// The glider wriggles through a few shapes, and then looks exactly as it did at
// first, only in a new place. After how many generations?
//
// Guess, or find out: `load("glider").after(2)` shows generation 2.

// %% [hint]
// Type `load("glider")` to see the start. Then try `load("glider").after(1)`,
// and <terminal>press Up to bring that line back and change the number.</terminal>
// <page>run it again with other numbers.</page>

// %% [hint]
// Generation 2 is a mirror image of the start. It needs as long again.

// %% [solution]
load("glider").classify().period

// %% [wrong]
2

// %% [right]
four

// %% [without] classify
// Find this one out by looking, with `after`.

// %% [miss] 2
// Generation 2 is only a mirror image of the start. Here are both:
print(load("glider"));
print(load("glider").after(2));

// %% [miss]
// Here is that generation. Is it the first one that looks just like the start?
if answer in 0..1000 { print(load("glider").after(answer)); }

// %% [wrong]
not 4

// %% [wrong]
3 or 4

// %% [wrong]
8

// %% [explanation]
// Every 4 generations it is back, one row down and one column right.

// %% [reveal]
load("glider").after(4)

// %% [markdown]
// A cell's place is its **row** and then its **column**, both counted from 0.
// `g[2][1]` is the cell in row 2, column 1. It is 1 if that cell is alive, and
// 0 if it is dead. Everything after `//` is a remark for people to read.

// %%
let g = load("glider");
print(g);
print(g[0][1]);   // row 0, column 1 is alive
print(g[1][0]);   // row 1, column 0 is dead

// %% [predict] count-neighbours
// Every cell has eight **neighbours**: above, below, left, right, and the four
// diagonals. A cell is not its own neighbour.
//
// ```
//    0 1 2
// 0  . O .
// 1  . . O
// 2  O O O
// ```
//
// How many live neighbours (`O`) has the cell in row 2, column 1?

// %% [hint]
// It is the middle cell of the bottom row. Look left, right, and at the three
// cells above it. Everything below it is dead.

// %% [solution]
g.neighbors(2, 1)

// %% [wrong]
4

// %% [right]
let answer = 1 + 2;

// %% [without] neighbors, why
// Count these by eye. The next page shows how Rhai does it.

// %% [miss] 4
// Did you count the cell itself? Or the one in row 0, which is two rows away?

// %% [miss] 2
// There is one on each side. Now look at the diagonals.

// %% [miss]
// The cell is in brackets. Count each `O` that touches it, even at a corner.
//
// ```
//  .  .  O
//  O [O] O
// ```

// %% [right]
3 neighbours

// %% [explanation]
// One on each side, and one diagonally above. Rhai can count for you. It uses
// the American spelling, `neighbors`:

// %% [reveal]
g.neighbors(2, 1)

// %% [markdown]
// Here are the rules. All they ask is how many live neighbours a cell has.
//
// | The cell is | Live neighbours | What happens |
// |---|---|---|
// | alive | 0 or 1 | **Loneliness:** it dies. |
// | alive | 2 or 3 | **Survival:** it lives on. |
// | alive | 4 or more | **Overcrowding:** it dies. |
// | dead | exactly 3 | **Birth:** it comes to life. |
//
// Any other dead cell stays dead. `why` tells you which rule a cell obeys:

// %%
print(g.why(0, 1));

// %% [predict] fate-of-a-cell
// Your turn to be the rules.
//
// ```
//    0 1 2
// 0  . O .
// 1  . . O
// 2  O O O
// ```
//
// The cell in row 1, column 0 is dead. Will it be alive in the next generation?
// Answer yes or no.

// %% [hint]
// Count its live neighbours: look above and to the right, and in the row below.

// %% [hint]
// A dead cell comes to life with exactly 3.

// %% [solution]
g.after(1)[1][0] == 1

// %% [wrong]
no

// %% [right]
Yes

// %% [without] after, step, settled, classify, populations, why, neighbors
// Be the rules yourself for this one.

// %% [miss]
// Here it is in brackets. How many `O` touch it, and what does the table say
// about a dead cell with that many?
//
// ```
//  .  O
// [.] .
//  O  O
// ```

// %% [reveal]
print(g.why(1, 0));

// %% [predict] three-in-a-row
// All the cells change **at the same moment**: you count in the old picture, and
// draw the results in a new one.
//
// ```
// . . . . .
// . O O O .
// . . . . .
// ```
//
// How many cells will be alive in the next generation?

// %% [hint]
// The two ends have one neighbour each. The middle cell has two.

// %% [hint]
// Do not forget births. Look at the dead cells just above and below the middle.

// %% [solution]
load("blinker").after(1).population

// %% [wrong]
1

// %% [right]
3 cells

// %% [without] after, step, settled, classify, populations
// Work this one out for yourself. You can run it afterwards.

// %% [miss] 1
// The middle cell does survive. But is any cell born? Count the live neighbours
// of the dead cell above the middle.

// %% [miss] 5
// Two cells are born. But do the two ends survive, with one neighbour each?

// %% [miss]
// Here is how many live neighbours each cell has. The live cells are in
// brackets.
//
// ```
// 1  2  3  2  1
// 1 [1][2][1] 1
// 1  2  3  2  1
// ```

// %% [explanation]
// The ends die, the middle survives, and two are born. Then the same happens the
// other way round, for ever. This is the **blinker**.

// %% [reveal]
animate(load("blinker"), 8);

// %% [build] overcrowd
// Now draw a pattern of your own: one in which **a live cell dies of
// overcrowding**.
//
// <terminal>Type it one row to a line, with the letter `O` (not zero) for a live cell and
// `.` for a dead one. **Leave no spaces** between the cells. Press Enter on an
// empty line when you have finished. This is how to draw a glider:</terminal>
// <page>Click or drag on the grid to bring cells to life. When a lesson shows a
// drawing as text, `O` is a live cell and `.` a dead one, as in this glider:</page>
//
// ```
// .O.
// ..O
// OOO
// ```

// %% [hint]
// A live cell needs 4 or more live neighbours to be overcrowded, so you need at
// least five cells.

// %% [hint]
// Put one cell in the middle, and surround it.

// %% [solution]
let answer = parse(`
.O.
OOO
.O.
`);

// %% [check]
let answer = in_life(answer);
require(answer.population > 0, "There are no live cells yet. Draw some first.");
let most = 0;
for cell in answer.cells {
    most = max(most, answer.neighbors(cell.row, cell.col));
}
let word = if most == 1 { "neighbour" } else { "neighbours" };
require(most >= 4, `Your most crowded live cell has ${most} live ${word}. It needs 4 or more.`);

// %% [wrong]
OO
OO

// %% [right]
***
**.

// %% [without] load, soup
// Design this one yourself, a cell at a time.

// %% [wrong]
let answer = load("R-pentomino");

// %% [wrong]
OOOOO

// %% [wrong]
O.O
...
O.O

// %% [right]
000
0.0
000

// %% [explanation]
// Your drawing is now in the variable `answer`. Type `animate(answer, 40)` to see
// what becomes of it.

// %% [build] long-life
// A last challenge, with many right answers. Draw a pattern of **at most 7
// cells** that is **still changing after 20 generations**: it has not yet died
// out, stood still or started to repeat.
//
// Nobody can tell by looking, so just try something. If it ends too soon, you will be
// told when, and `animate(answer, 40)` shows it.

// %% [hint]
// Cells that are far apart die of loneliness. Keep them touching.

// %% [hint]
// Lopsided clumps of five to seven cells do well. Try three rows of three, and
// change one cell at a time.

// %% [hint]
// Try a shape like a doorway: a row of three, with a leg of two under each end.

// %% [solution]
let answer = parse(`
OOO
O.O
O.O
`);

// %% [check]
let answer = in_life(answer);
require(answer.population <= 7, `That has ${answer.population} cells. Use 7 at most.`);
let fate = answer.classify();
// Plain words, because "period" and "spaceship" come in later lessons.
let lasted = fate.lifespan ?? 0;
let ending = if fate.kind == "dies" { "has died out" }
    else if fate.kind == "spaceship" { "flies along, repeating the same shapes," }
    else if fate.period == 1 { "stands still" }
    else { "repeats itself" };
let when = if fate.kind == "dies" { `by generation ${lasted}` }
    else if lasted == 0 { "from the start" }
    else { `from generation ${lasted}` };
require(lasted > 20 || fate.kind == "unknown",
    `That pattern ${ending} ${when}. It must keep changing for more than 20 generations.`);

// %% [wrong]
OOOO

// %% [wrong]
OO

// %% [wrong]
.O.
..O
OOO

// %% [right]
.OO
OO.
.O.

// %% [without] load, soup
// Design this one yourself, a cell at a time.

// %% [wrong]
let answer = load("acorn");

// %% [wrong]
let answer = parse("OO").with_rule("Seeds");

// %% [wrong]
OOOOOOOO

// %% [explanation]
// Type `animate(answer, 100)` to watch it, and `answer.classify()` to learn how it
// ends.

// %% [markdown]
// That is the whole game: **birth on 3, survival on 2 or 3**. Everything else in
// this course, from guns to computers, comes out of that one line.
//
// You have also used Rhai: `let`, `load`, `print`, `step`, `after`, `why` and
// `animate`. Whenever you forget one, type `help("why")`. In the next lesson you
// will teach the rules to the computer yourself.
