fn survives(n) {
    n == 2
    n == 3
}
