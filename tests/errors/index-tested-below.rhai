fn cell_at(cells, r, c) {
    if c >= cells[r].len() { return 0; }
    if r >= cells.len() { return 0; }
    cells[r][c]
}
cell_at([[1], [0]], 2, 0);
