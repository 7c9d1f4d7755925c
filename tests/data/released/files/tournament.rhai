// Bots play two-player Life against each other, and against the computer. Add one of your own!
// A bot is a function that takes the duel and gives a move.

// Takes over the first enemy cell that it sees.
fn convert(d) {
    let g = d.grid;
    let cells = g.cells;
    let cell = cells.find(|cell| g.team(cell.row, cell.col) == d.enemy);
    duel_move(cell.row, cell.col, cell.row, cell.col)
}

// Tries thirty moves, and makes the one that puts it farthest ahead.
fn sampler(d) {
    let r = rng(d.turns_played);
    let moves = d.moves;
    let best = moves[0];
    let best_lead = -1000;
    for attempt in 0..30 {
        let m = moves[r.int(0, moves.len() - 1)];
        let g = d.after_move(m).grid;
        let lead = g.team_population(d.player) - g.team_population(d.enemy);
        if lead > best_lead { best = m; best_lead = lead; }
    }
    best
}

let players = #{ convert: convert, sampler: sampler, random: "random", medium: "medium", hard: "hard" };
let names = players.keys();
let points = #{};
for name in names { points[name] = 0; }

// Everyone plays everyone, with both colours: 2 points for a win, and 1 for a draw.
for seed in progress(0..param("games", 5)) {
    for red in names {
        for blue in names {
            if red == blue { continue; }
            let winner = duel(#{ seed: seed }).played_by(players[red], players[blue]).winner;
            let red_points = switch winner { "red" => 2, "draw" => 1, _ => 0 };
            points[red] += red_points;
            points[blue] += 2 - red_points;
        }
    }
}

names.sort(|a, b| points[b] - points[a]);
for name in names { print(`${name}: ${points[name]} points`); }
