fn total(cells) {
    for r in 0..cells.len() {
        for c in r { print(c); }
    }
}
total([[1]])
