// One generation of lesson 8's engine at 100x100. Every call is handed the whole board.
fn cell_at(cells, r, c) {
    if r < 0 || r >= cells.len() { return 0; }
    if c < 0 || c >= cells[0].len() { return 0; }
    cells[r][c]
}

fn count_neighbors(cells, r, c) {
    let total = 0;
    for down in [-1, 0, 1] {
        for across in [-1, 0, 1] {
            total += cell_at(cells, r + down, c + across);
        }
    }
    total - cells[r][c]
}

fn my_step(cells) {
    let fresh = [];
    for r in 0..cells.len() {
        let row = [];
        for c in 0..cells[r].len() {
            let n = count_neighbors(cells, r, c);
            let lives = n == 3 || (n == 2 && cells[r][c] == 1);
            if lives { row.push(1); } else { row.push(0); }
        }
        fresh.push(row);
    }
    fresh
}

let cells = [];
for r in 0..100 {
    cells.push([]);
    for c in 0..100 { cells[r].push(if (r * r + 3 * c + r * c) % 5 < 2 { 1 } else { 0 }); }
}
print(board(my_step(cells)).population);
