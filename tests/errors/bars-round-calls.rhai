fn gap(a, b) {
    |mean(a) - mean(b)| > 2
}
