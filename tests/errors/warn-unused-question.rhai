fn next(alive, n) {
    alive && n == 2 || n == 3;
    !alive && n == 3
}
