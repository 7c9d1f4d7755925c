fn is_still(g) {
    let g = load("block");
    g == g.after(1)
}
fn around(r, c) {
    let total = r;
    for c in [-1, 0, 1] { total += c; }
    total
}
