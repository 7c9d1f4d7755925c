fn next(alive n) { true }
