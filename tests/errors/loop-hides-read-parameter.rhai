fn total(c) {
    let sum = c;
    for c in [-1, 0, 1] { sum += c + c; }
    sum
}
