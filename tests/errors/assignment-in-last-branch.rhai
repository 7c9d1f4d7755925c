fn next(alive, n) { if alive { n == 2 } else { n = 3 } }
