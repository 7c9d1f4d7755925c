fn survives(n) {
    false n == 2 || n == 3
}
