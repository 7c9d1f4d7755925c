// %% [markdown]
// # Edges
//
// The **plane** goes on for ever, but a **board** does not. Watch its corner.

// %%
animate(board(12, 12) + load("glider").moved(2, 2), 24);

// %% [markdown]
// A cell at the side of a board has only five neighbours on the board. A cell in
// a corner has only three. The rules need eight, so we must decide what lies
// outside. That choice is the board's **edge**.
//
// A new board has a `"dead"` edge: every cell outside is dead, and stays dead. The
// plane has no outside, so it has no edge.

// %%
let g = board(12, 12) + load("glider").moved(2, 2);
print(g.edge);
print(plane().edge);

// %% [predict] crash
// A glider flies into the corner of a board with a dead edge. Nothing can be born
// outside the board. How many cells are alive once the crash is over?
//
// Nobody can work this out at a glance, so guess. A wrong guess earns a clue.

// %% [hint]
// The glider does not vanish. It turns into a still life that you know.

// %% [solution]
if !g.after(50).same_shape(load("block")) { throw "the prose is wrong"; }
g.after(50).population

// %% [wrong]
0

// %% [right]
four

// %% [without] after, step, settled, classify, populations
// Guess this one. You can run it afterwards.

// %% [miss]
// Here is what is left, one generation before the crash is over. You
// met this shape in lesson 2. What does it become?
print(g.after(30).on_plane());

// %% [explanation]
// The glider needs room in front for its next births. Without it, it crumples
// into a block.

// %% [reveal]
animate(g.after(20), 16);

// %% [predict] alive-edge
// An `"alive"` edge is the opposite: every cell outside is alive, for ever. Here
// is an empty 6x6 board, with the outside drawn as `#`.
//
// ```
// # # # # # # # #
// # . . . . . . #
// # . . . . . . #
// # . . . . . . #
// # . . . . . . #
// # . . . . . . #
// # . . . . . . #
// # # # # # # # #
// ```
//
// How many cells on the board are born in the next generation?

// %% [hint]
// A birth needs exactly 3 live neighbours. How many `#` touch a cell in the middle
// of a side?

// %% [hint]
// Now count again for a corner cell. Is it the same?

// %% [solution]
let walled = board(6, 6).with_edge("alive");
if walled.neighbors(0, 0) != 5 || walled.neighbors(0, 2) != 3 { throw "the prose is wrong"; }
walled.after(1).population

// %% [wrong]
20

// %% [right]
let answer = 4 * 4;

// %% [without] after, step, settled, classify, populations, neighbors, why
// Work this one out for yourself. You can run it afterwards.

// %% [miss] 20
// That is every cell round the rim. But count the `#` that touch a corner cell.

// %% [miss] 24
// Each side has 6 cells, but two of those are corners. How many `#` touch a
// corner cell?

// %% [miss]
// Here is how many live neighbours the cells at the top left have. A birth needs
// exactly 3.
//
// ```
// # # # # #
// # 5 3 3 3
// # 3 0 0 0
// ```

// %% [right]
4x4

// %% [explanation]
// Cells along the sides have 3 live neighbours, so they are born. The corners have
// 5, so they are not. `with_edge` gives a copy of a board with another edge:

// %% [reveal]
board(6, 6).with_edge("alive").after(1)

// %% [markdown]
// The edge `"wrap"` gets rid of the outside altogether. The right side is joined
// to the left, and the bottom to the top. Do that to a rubber sheet and you get
// a ring doughnut, which mathematicians call a **torus**.

// %%
let torus = g.with_edge("wrap");
animate(torus, 40);

// %% [predict] round-the-world
// A glider moves one row down and one column right every 4 generations.
//
// On a 12x12 torus, after how many generations is it first back exactly where it
// started?

// %% [hint]
// How many rows must it move to go all the way round? How long does each take?

// %% [hint]
// It must move 12 rows, and each move takes 4 generations.

// %% [solution]
let oblong = board(12, 8).with_edge("wrap");
oblong.place(load("glider"), 2, 2);
if torus.after(48) != torus || oblong.classify().period != 96 { throw "the prose is wrong"; }
torus.classify().period

// %% [wrong]
12

// %% [right]
let answer = 12 * 4;

// %% [without] after, step, settled, classify, populations
// Work this one out for yourself. You can run it afterwards.

// %% [miss] 12
// It must move 12 rows. But it does not move a row in every generation.

// %% [miss] 3
// Each move takes 4 generations, and it needs 12 moves. So it takes more than
// 12.

// %% [miss]
// After 4 generations it has moved 1 row and 1 column, and after 8 it has moved
// 2. It is home when it has moved 12.

// %% [right]
12x4

// %% [explanation]
// Twelve moves of 4 generations each. So on a torus a glider is an oscillator!
//
// On a 12x8 torus it takes 96 generations. Can you see why?

// %% [reveal]
torus.classify()

// %% [markdown]
// How does a program wrap? The columns are numbered 0 to 11, so column 12 must
// become 0, and column 13 must become 1. They go round like the hours on a clock.
//
// `%` does this. It gives the **remainder** after dividing. A number that is
// already on the board is left alone.

// %%
for col in 10..15 {
    print(`${col} % 12 is ${col % 12}`);
}

// %% [markdown]
// Now go the other way. The column to the left of 0 is -1, and on the torus that
// should be column 11.
//
// Here is a trap. In Rhai, the remainder of a negative number is never positive.
// So `%` leaves us off the board.

// %%
print(-1 % 12);

// %% [write] wrapped
// Write `wrapped(i, size)`. It gives the column that `i` stands for on a torus
// with `size` columns. `i` is never more than one lap off the board.
//
// | Call | Result |
// |---|---|
// | `wrapped(5, 12)` | 5 |
// | `wrapped(12, 12)` | 0 |
// | `wrapped(-1, 12)` | 11 |

// %% [starter]
fn wrapped(i, size) {
    i % size   // mend this for a negative i
}

// %% [hint]
// Going one whole lap further brings you to the same place. So column -1 is the
// same as column -1 + 12.

// %% [hint]
// Add `size` first, so that the number cannot be negative. Then take the
// remainder. You will need brackets, because `%` is done before `+`.

// %% [solution]
fn wrapped(i, size) {
    (i + size) % size
}

// %% [check]
expect("wrapped", [5, 12], 5);
expect("wrapped", [12, 12], 0);
expect("wrapped", [-1, 12], 11);
for size in [12, 5, 8, 1] {
    for col in 0..size {
        for lap in [0, 1, -1] {
            expect("wrapped", [col + lap * size, size], col);
        }
    }
}

// %% [right]
fn wrapped(i, size) { if i < 0 { i + size } else if i >= size { i - size } else { i } }

// %% [wrong]
fn wrapped(i, size) { if i == 12 { 0 } else if i == -1 { 11 } else { i } }

// %% [miss]
// Yours acts as if every torus had 12 columns. Use `size`.
fn wrapped(i, size) { (i + 12) % 12 }

// %% [miss]
// Yours drops the minus sign. But column -1 is one step left of column 0, which is
// the **last** column.
fn wrapped(i, size) { abs(i) % size }

// %% [miss]
// Yours is right one step off the board, but `i` may be further off than that.
fn wrapped(i, size) { if i < 0 { size - 1 } else if i >= size { 0 } else { i } }

// %% [miss]
// Yours gives `i` back unchanged. `%` is done before `+`, so a sum that is to be
// wrapped needs brackets round it.
fn wrapped(i, size) { i + size % size }

// %% [miss]
// `%` keeps the minus sign. Make the number positive first, by going one whole lap
// further.
fn wrapped(i, size) { i % size }

// %% [miss]
// The last column is `size - 1`, so `size` itself is off the board already.
fn wrapped(i, size) { if i < 0 { i + size } else if i > size { i - size } else { i } }

// %% [miss]
// Yours wraps on the left, but not on the right.
fn wrapped(i, size) { if i < 0 { i + size } else { i } }

// %% [explanation]
// The same function wraps rows. It is all that a program needs to make a torus.

// %% [predict] infertile-ring
// The last edge is `"infertile"`. The board's own outer ring, marked `x` here, is
// barren: nothing is ever born in it. Many textbook programs work this way,
// because every cell inside the ring has all eight neighbours on the board.
//
// ```
// x x x x x x x
// x . O O O . x
// x . . . . . x
// x . . . . . x
// x x x x x x x
// ```
//
// How many cells of this blinker are alive after **two** generations?

// %% [hint]
// Take one generation at a time. A blinker usually has one birth above its middle
// and one below. Can both happen here?

// %% [hint]
// Generation 1 has just two cells. How many neighbours has each?

// %% [solution]
let field = board(5, 7).with_edge("infertile");
field.place(parse("OOO"), 1, 2);
if field.after(1).population != 2 { throw "the prose is wrong"; }
if field.with_edge("dead").classify().period != 2 { throw "the prose is wrong"; }
field.after(2).population

// %% [wrong]
3

// %% [right]
zero

// %% [without] after, step, settled, classify, populations
// Work this one out for yourself. You can run it afterwards.

// %% [miss]
// The birth above the middle would be in the ring, so it does not happen. Here
// is generation 1. How many neighbours has each cell?
//
// ```
// x x x x x x x
// x . . O . . x
// x . . O . . x
// ```

// %% [explanation]
// The birth in the ring never happens. That leaves two cells, and both die of
// loneliness. With a dead edge, the same blinker would blink for ever.

// %% [reveal]
let field = board(5, 7).with_edge("infertile");
field.place(parse("OOO"), 1, 2);
field.populations(2)   // at generations 0, 1 and 2

// %% [markdown]
// Most edges matter only once a pattern reaches them. `on_board` puts a pattern in
// the middle of a new board, so we can try one pattern in four worlds.
//
// This toad keeps well away from the sides. Only the alive edge disturbs it,
// because that edge sends cells in to meet it.

// %%
let small = load("toad").on_board(10, 10);
for edge in ["dead", "alive", "wrap", "infertile"] {
    print(`${edge}: ${small.with_edge(edge).after(40).population}`);
}

// %% [build] four-worlds
// Draw a pattern that can tell all four edges apart. It will be put in the middle
// of a 10x10 board, and run for 40 generations with each edge: dead, alive, wrap
// and infertile.
//
// It must end with **four different populations**. There are many right answers,
// so try something. You will be told all four numbers.
// <terminal></terminal><page>Check tells you them; Run only plays your drawing with no edge.</page>
//
// It must be your own: `load` is out of reach.

// %% [hint]
// It has to reach the sides, and do something interesting when it gets there.

// %% [hint]
// Try a small clump that spreads a long way, or a big untidy scribble. Five cells
// can be enough.

// %% [solution]
let answer = parse(`
.OO
OO.
.O.
`);

// %% [check]
let answer = in_life(answer);
for edge in ["dead", "wrap", "infertile"] {
    if small.with_edge(edge).after(40) != small { throw "the prose is wrong"; }
}
if small.with_edge("alive").after(40).population == 6 { throw "the prose is wrong"; }
require(answer.height <= 10 && answer.width <= 10,
    `That is ${answer.height}x${answer.width}. It must fit on a 10x10 board.`);
let edges = ["dead", "alive", "wrap", "infertile"];
let start = answer.on_board(10, 10);
let counts = [];
let results = [];
for edge in edges {
    let count = start.with_edge(edge).after(40).population;
    if !(count in counts) { counts.push(count); }
    results.push(`${edge} ${count}`);
}
require(counts.len() == 4, `After 40 generations the populations are: ${results.join(", ")}. All four must differ.`);

// %% [wrong]
OOO

// %% [right]
.O.
OOO
O..

// %% [without] load, soup
// Design this one yourself, a cell at a time.

// %% [wrong]
let answer = load("R-pentomino");

// %% [explanation]
// Watch it in any of its worlds, like this:
//
// `animate(answer.on_board(10, 10).with_edge("wrap"), 40)`

// %% [markdown]
// The rules alone do not fix what happens on a board. The edge does the rest.
//
// | Edge | What it means |
// |---|---|
// | `"dead"` | Everything outside is dead. |
// | `"alive"` | Everything outside is alive. |
// | `"wrap"` | Opposite sides are joined. |
// | `"infertile"` | Nothing is born in the outer ring. |
//
// So when two Life programs disagree, look at their edges first. In the next
// lesson you will write one of your own.
