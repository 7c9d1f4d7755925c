fn corner(g) { g[9][9] }
fn score(g) {
    corner(g) + 1
}
print(score(board(3, 3)));
