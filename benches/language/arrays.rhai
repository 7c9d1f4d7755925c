// Life in nested loops, on a torus.
let size = 32;
let cells = [];
for r in 0..size {
    let row = [];
    for c in 0..size { row.push(if (r * r + 3 * c + r * c) % 5 < 2 { 1 } else { 0 }); }
    cells.push(row);
}
let total = 0;
for generation in 0..200 {
    let next = [];
    for r in 0..size {
        let row = [];
        for c in 0..size {
            let n = -cells[r][c];
            for down in -1..=1 {
                for right in -1..=1 { n += cells[(r + down + size) % size][(c + right + size) % size]; }
            }
            row.push(if n == 3 || n == 2 && cells[r][c] == 1 { 1 } else { 0 });
            total += row[c];
        }
        next.push(row);
    }
    cells = next;
}
print(total);
