// %% [markdown]
// # Two-player Life
//
// So far you have set up a pattern and watched. Now someone will fight back.
// These cells belong to two teams, red and blue. <terminal>Without colour, red is solid
// or `R`, and blue is shaded or `B`.</terminal><page></page>

// %%
animate(duel(#{ rows: 12, cols: 24, seed: 2 }).grid, 30);

// %% [markdown]
// Births and deaths are just as before, and both teams count as neighbours.
// There are only two new rules:
//
// - A survivor **keeps its colour**.
// - A newborn has three parents. It takes **the colour that most of them have**.
//
// `set_team` makes a cell alive and gives it a colour. Here is a mixed blinker.

// %%
let g = board(3, 3);
g.set_team(1, 0, "red");
g.set_team(1, 1, "blue");
g.set_team(1, 2, "red");
g

// %% [predict] mixed-blinker
// A flat blinker has three cells: red, blue, red. Survivors keep their colour,
// and a newborn takes the colour of most of its parents.
//
// How many **red** cells are there after **two** generations?

// %% [hint]
// The middle cell survives every time. Both ends die, and two cells are born.

// %% [hint]
// The parents of each newborn are the three cells of the blinker.

// %% [solution]
g.after(2).team_population("red")

// %% [wrong]
3

// %% [right]
two

// %% [without] after, step, settled, classify, populations
// Work this one out for yourself. You can run it afterwards.

// %% [miss]
// The blue cell in the middle survives. The parents of each newborn are red,
// blue and red. Which colour wins that vote?

// %% [explanation]
// The blue cell survives for ever, but it is always outvoted, two to one. So
// every newborn is red.

// %% [reveal]
for n in 1..=2 { print(`generation ${n}`); print(g.after(n)); }

// %% [write] majority
// Write `majority(a, b, c)`. It takes the colours of three parents, each `"red"`
// or `"blue"`, and gives the colour of their child.
//
// So `majority("red", "blue", "blue")` gives `"blue"`.

// %% [hint]
// You could count the reds. How many does red need?

// %% [hint]
// Or think of it as a vote. If `a == b`, they win. If they differ, who decides?

// %% [solution]
fn majority(a, b, c) {
    if a == b { a } else { c }
}

// %% [check]
if g.after(1).team(1, 1) != "blue" || g.after(2) != g { throw "the prose is wrong"; }
for a in ["red", "blue"] {
    for b in ["red", "blue"] {
        for c in ["red", "blue"] {
            let parents = board(3, 3);
            for (colour, col) in [a, b, c] { parents.set_team(1, col, colour); }
            expect("majority", [a, b, c], parents.after(1).team(0, 1));
        }
    }
}

// %% [right]
fn majority(x, y, z) { let n = 0; for p in [x, y, z] { if p == "red" { n += 1; } } if n >= 2 { "red" } else { "blue" } }

// %% [wrong]
fn majority(a, b, c) { "blue" }

// %% [wrong]
fn majority(a, b, c) { b }

// %% [miss]
// Yours always gives the colour of `b`. If `a` and `b` differ, it is `c` that
// decides.
fn majority(a, b, c) { if a == b { a } else { b } }

// %% [miss]
// Yours always gives the colour of `a`. But `b` and `c` together outvote it.
fn majority(a, b, c) { a }

// %% [explanation]
// Three is an odd number, so the vote can never be a tie.

// %% [markdown]
// Now the game, which is called a **duel**. Red starts. A turn has three parts:
//
// 1. **Kill** one enemy cell.
// 2. **Fill** one empty cell with your colour. It may be the one just emptied.
// 3. One generation runs.
//
// A player with no cells left loses. If both run out at once, it is a draw. At
// the turn limit, the larger team wins.
//
// Try a game now: type `duel().play_against("easy")`. <terminal>Press `?` for the keys, and
// `q` to come back. Outside the lesson, the command is `life duel`.</terminal>
// <page>Close brings you back. Outside the lesson, it is Duel, at the top of the page.</page>

// %% [markdown]
// Code can play too. `duel(g)` starts a game on your own board, and `d.grid` is
// the board as it stands.

// %%
let g = board(5, 7);
g.place(load("block"), 1, 1);   // cells with no team are red
for p in [[1, 4], [1, 5], [2, 4], [2, 5]] {
    g.set_team(p[0], p[1], "blue");
}
let d = duel(g);
d.grid

// %% [markdown]
// A move is four numbers: the row and column to kill, and then the row and column
// to fill. `d.after_move(m)` gives the game after that turn, and leaves `d` alone.
// Here red kills a blue cell and takes its place.

// %%
let m = duel_move(1, 4, 1, 4);
d.after_move(m).grid

// %% [predict] how-many-moves
// A board has 35 cells. Four are red, four are blue, and the rest are empty. Red
// must kill one blue cell, and then fill one empty cell.
//
// How many different moves can red choose from?

// %% [hint]
// Multiply the number of cells to kill by the number of cells to fill.

// %% [hint]
// Count the empty cells **after** the kill.

// %% [solution]
if d.moves.len() != 4 * 28 { throw "the prose is wrong"; }
d.moves.len()

// %% [miss] 108
// The cell that has just been emptied can be filled too.

// %% [miss]
// Any of the 4 kills can go with any fill, so multiply. After a kill, how many
// of the 35 cells are empty?

// %% [without] moves
// Work this one out. It is a sum.

// %% [wrong]
32

// %% [right]
112

// %% [explanation]
// There are 4 cells to kill. Each kill leaves 28 empty cells to fill, and 4 times
// 28 is 112. And that is a tiny board.

// %% [write] referee
// Be the referee. Write `allowed(d, kr, kc, fr, fc)`. It gives `true` if the
// player to move may kill (`kr`, `kc`) and then fill (`fr`, `fc`). Both places
// will be on the board.
//
// `d.player` is the colour to move, and `d.enemy` is the other one.
// `d.grid.team(row, col)` is `"red"`, `"blue"`, or `""` for an empty cell.

// %% [starter]
fn allowed(d, kr, kc, fr, fc) {
    let good_kill = d.grid.team(kr, kc) == d.enemy;
    // what about the fill?
    good_kill
}

// %% [hint]
// There are two ways for the fill to be good. One is that the cell is empty now.

// %% [hint]
// The other is that it is the cell being killed: `fr == kr && fc == kc`.

// %% [solution]
fn allowed(d, kr, kc, fr, fc) {
    let good_kill = d.grid.team(kr, kc) == d.enemy;
    let good_fill = d.grid.team(fr, fc) == "" || (fr == kr && fc == kc);
    good_kill && good_fill
}

// %% [check]
for game in [d, d.after_move(duel_move(2, 5, 4, 0))] {
    let places = [[1, 4], [1, 5], [2, 4], [1, 1], [2, 2], [0, 0], [1, 3], [4, 4]];
    for k in places {
        for f in places {
            let legal = game.is_legal(duel_move(k[0], k[1], f[0], f[1]));
            let given = attempt("allowed", [game, k[0], k[1], f[0], f[1]]);
            let words = [k, f].map(|p| {
                let team = game.grid.team(p[0], p[1]);
                `(${p[0]}, ${p[1]}), which is ${if team == "" { "empty (its team is \"\")" } else { team }}`
            });
            expect_equal(given, legal, `It is ${game.player}'s turn. The move kills ${words[0]}, and fills ${words[1]}. Is that allowed?`);
        }
    }
}

// %% [right]
fn allowed(d, a, b, r, c) { let g = d.grid; if g.team(a, b) != d.enemy { return false; } g[a][b] = 0; g[r][c] == 0 }

// %% [without] is_legal, moves, after_move, make_move
// That asks the game's own referee, and you are the referee here.

// %% [wrong]
fn allowed(d, kr, kc, fr, fc) { d.is_legal(duel_move(kr, kc, fr, fc)) }

// %% [wrong]
fn allowed(d, kr, kc, fr, fc) { duel_move(kr, kc, fr, fc) in d.moves }

// %% [miss]
// The cell that was just killed is empty too, so it may be filled.
fn allowed(d, kr, kc, fr, fc) { d.grid.team(kr, kc) == d.enemy && d.grid.team(fr, fc) == "" }

// %% [miss]
// Yours acts as if it were always red's turn. Use `d.enemy`.
fn allowed(d, kr, kc, fr, fc) { d.grid.team(kr, kc) == "blue" && (d.grid.team(fr, fc) == "" || (kr == fr && kc == fc)) }

// %% [miss]
// Yours lets any enemy cell be filled. Only the one that was just killed may be:
// the same row **and** the same column.
fn allowed(d, kr, kc, fr, fc) { d.grid.team(kr, kc) == d.enemy && d.grid.team(fr, fc) != d.player }

// %% [miss]
// Yours checks the kill, but not the fill.
fn allowed(d, kr, kc, fr, fc) { d.grid.team(kr, kc) == d.enemy }

// %% [miss]
// `&&` is done before `||`. Put brackets round the two ways of filling, so that
// the kill is checked for both.
fn allowed(d, kr, kc, fr, fc) { d.grid.team(kr, kc) == d.enemy && d.grid.team(fr, fc) == "" || kr == fr && kc == fc }

// %% [explanation]
// The game has its own referee, `d.is_legal(m)`. And `d.moves` is an array of
// every legal move.

// %% [markdown]
// Here is a puzzle. Red has only two cells, and they are about to die of
// loneliness. But it is red's turn.

// %%
let g = board(6, 7);
for col in 1..5 { g.set_team(1, col, "blue"); }
for col in 4..6 { g.set_team(4, col, "red"); }
let puzzle = duel(g);
puzzle.grid

// %% [write] win-in-one
// Red to move, and **win in one**. Blue must die out, and red must not.
//
// ```
//    0 1 2 3 4 5 6
// 0  . . . . . . .
// 1  . B B B B . .
// 2  . . . . . . .
// 3  . . . . . . .
// 4  . . . . R R .
// 5  . . . . . . .
// ```
//
// Type `let answer = duel_move(kill_row, kill_col, fill_row, fill_col);` with
// your four numbers. To see what a move `m` does first, look at
// `puzzle.after_move(m).grid`.

// %% [hint]
// Use the kill to finish blue, and the fill to save red.

// %% [hint]
// Three in a row is a blinker, which lasts. Which kill does not leave one?

// %% [hint]
// Kill a blue cell in the middle. Then give red a third cell, beside the others.

// %% [solution]
let answer = duel_move(1, 2, 4, 3);

// %% [check]
if puzzle.grid.after(1).team_population("red") != 0 { throw "the prose is wrong"; }
require(type_of(answer) == type_of(duel_move(0, 0, 0, 0)), "The answer must be a move. Make one with `duel_move` and four numbers.");
let problem = "";
try { puzzle.after_move(answer); } catch (why_not) { problem = `${why_not}`.split("\n").join(". "); }
require(problem == "", `That move is not legal: ${problem}`);
let end = puzzle.after_move(answer);
require(end.winner != "draw", "Blue dies out, but so does red. That is only a draw.");
let rows = "";
for r in 0..end.grid.rows {
    for c in 0..end.grid.cols { rows += switch end.grid.team(r, c) { "blue" => " B", "red" => " R", _ => " ." }; }
    rows += "\n";
}
require(end.winner == "red", "Blue must have no cells, but after that move and one generation the board is:\n\n```\n" + rows + "```");

// %% [wrong]
let answer = duel_move(1, 1, 4, 3);

// %% [wrong]
let answer = duel_move(1, 2, 5, 0);

// %% [wrong]
let answer = duel_move(4, 4, 0, 0);

// %% [right]
let answer = duel_move(1, 3, 5, 5);

// %% [without] computer_move
// Find the move yourself.

// %% [wrong]
let answer = puzzle.computer_move("hard");

// %% [explanation]
// A computer needs no cleverness to solve this. It can simply try every move.

// %% [reveal]
let wins = 0;
for m in puzzle.moves {
    if puzzle.after_move(m).winner == "red" { wins += 1; }
}
print(`${wins} of the ${puzzle.moves.len()} moves win at once.`);

// %% [write] lead
// Usually no move wins at once. Then we need a **score** to compare moves by.
//
// Write `lead(d, m)`. It gives the number of cells that the player making move
// `m` has afterwards, minus the number that the other player has. This try has
// a bug. Can you repair it? (`team_population` counts the cells of one colour.)

// %% [starter]
fn lead(d, m) {
    let later = d.after_move(m);
    let mine = later.grid.team_population(later.player);
    let theirs = later.grid.team_population(later.enemy);
    mine - theirs
}

// %% [hint]
// After red has moved, whose turn is it? So who is `later.player`?

// %% [hint]
// Count the cells in `later`, but take the colours from `d`.

// %% [solution]
fn lead(d, m) {
    let later = d.after_move(m).grid;
    later.team_population(d.player) - later.team_population(d.enemy)
}

// %% [check]
for seed in [2, 9, 8] {
    let game = duel(#{ rows: 8, cols: 8, seed: seed });
    for turn in 0..3 {
        if game.winner != "" { break; }
        // The first move in the list is often a poor one, which leaves the player behind.
        let m = game.moves[0];
        let later = game.after_move(m);
        expect_equal(attempt("lead", [game, m]), lead(game, m),
            `After a move by ${game.player}, the score is red ${later.grid.team_population("red")}, blue ${later.grid.team_population("blue")}. What is ${game.player}'s lead?`);
        game = later;
    }
}

// %% [right]
fn lead(d, m) { let me = d.player; d.make_move(m); 2 * d.grid.team_population(me) - d.grid.population }

// %% [wrong]
fn lead(d, m) { 0 }

// %% [miss]
// Yours always gives red's lead. Use `d.player` and `d.enemy`.
fn lead(d, m) { let g = d.after_move(m).grid; g.team_population("red") - g.team_population("blue") }

// %% [miss]
// Yours counts before the move. Count in `d.after_move(m).grid`.
fn lead(d, m) { d.grid.team_population(d.player) - d.grid.team_population(d.enemy) }

// %% [miss]
// Yours gives the **other** player's lead. After the move it is their turn, so ask
// `d` who the player is.
fn lead(d, m) { let e = d.after_move(m); e.grid.team_population(e.player) - e.grid.team_population(e.enemy) }

// %% [miss]
// Yours drops the minus sign. A player who is behind has a negative lead.
fn lead(d, m) { let g = d.after_move(m).grid; abs(g.team_population("red") - g.team_population("blue")) }

// %% [markdown]
// A **bot** is a function that takes a duel and gives a move. This lazy one takes
// the first move in the list. `played_by(red, blue)` plays a whole game.
//
// The settings go in a map, `#{ name: value, ... }`. Each seed gives a different
// start. The lazy bot is red.

// %%
fn lazy_bot(d) { d.moves[0] }

for seed in 1..=5 {
    let start = duel(#{ rows: 8, cols: 8, turns: 20, seed: seed });
    let end = start.played_by(lazy_bot, "random");
    print(`game ${seed}: the result is ${end.winner}`);
}

// %% [write] my-bot
// Write your own bot, `my_bot(d)`. It will play 12 games on an 8x8 board against
// a player who moves at random: six as red, and six as blue. It must
// **win at least 10**.
//
// Any plan will do. You may use your `lead(d, m)`, or invent a better score.

// %% [starter]
fn my_bot(d) {
    let best = d.moves[0];
    for m in d.moves {
        // does m score more than the best move so far?
    }
    best
}

// %% [hint]
// Give every move a score, and choose the one with the highest.

// %% [hint]
// Keep a second variable, `best_score`. Scores can be negative, so start it at
// -1000. When `lead(d, m)` beats it, change both `best` and `best_score`.

// %% [solution]
fn my_bot(d) {
    let best = d.moves[0];
    let best_score = -1000;
    for m in d.moves {
        let score = lead(d, m);
        if score > best_score {
            best = m;
            best_score = score;
        }
    }
    best
}

// %% [check]
let won = 0;
let is_lazy = true;
let is_contrary = true;
for seed in 11..23 {
    let side = if seed % 2 == 0 { "red" } else { "blue" };
    let game = duel(#{ rows: 8, cols: 8, turns: 20, seed: seed });
    while game.winner == "" {
        let m = if game.player == side { attempt("my_bot", [game]) } else { game.computer_move("random") };
        require(type_of(m) == type_of(duel_move(0, 0, 0, 0)), "Your bot must give a move. End it with one from `d.moves`, or one made by `duel_move`.");
        require(game.is_legal(m), `Playing ${side}, your bot chose a move that is not legal: ${m}.`);
        is_lazy = is_lazy && (game.player != side || m == game.moves[0]);
        is_contrary = is_contrary && (game.player != side || game.moves.extract(0, 20).all(|other| lead(game, m) <= lead(game, other)));
        game.make_move(m);
    }
    require(!is_lazy, "Your bot chose the first move in the list every time. Compare the moves, and keep the best.");
    require(!is_contrary || game.winner == side, "Your bot seems to choose the move with the **lowest** lead. A better move has a higher one, so check which way your `<` or `>` points.");
    if game.winner == side { won += 1; }
    let played = seed - 10;
    require(played - won <= 2, `Your bot won only ${won} of its first ${played} games, so it cannot reach 10 out of 12. When a move scores higher, does it keep both the move and its score? The last was duel(#{ rows: 8, cols: 8, turns: 20, seed: ${seed} }), as ${side}.`);
}

// %% [wrong]
fn my_bot(d) { d.moves[0] }

// %% [wrong]
fn my_bot(d) { duel_move(0, 0, 0, 0) }

// %% [right]
fn my_bot(d) { let all = d.moves; let r = rng(1); let best = all[0]; for i in 0..40 { let m = r.pick(all); if lead(d, m) > lead(d, best) { best = m; } } best }

// %% [without] computer_move, played_by
// Your bot must do its own thinking.

// %% [wrong]
fn my_bot(d) { d.computer_move("hard") }

// %% [wrong]
fn my_bot(d) { d.moves[-1] }

// %% [wrong]
fn my_bot(d) { let best = d.moves[0]; let least = 1000; for m in d.moves { let n = lead(d, m); if n < least { best = m; least = n; } } best }

// %% [explanation]
// A bot that takes whatever looks best right now is called **greedy**. A stronger
// one also asks what the enemy could do in reply. See how yours gets on with
// `duel().played_by(my_bot, "hard").winner`.

// %% [markdown]
// Two rules about colour turned Life into a game. Your bot plays it in the way
// that many chess programs do: **list the moves, look ahead, and keep score**.
//
// To challenge a friend, <terminal>run `life duel --two-players`</terminal>
// <page>open Duel, at the top of the page</page>.
//
// Lesson 14 is optional. It gives cells an age, and builds a simple model of
// cancer. If you would rather leave it out, go on with <terminal>`life learn 15`</terminal>
// <page>lesson 15</page>.
