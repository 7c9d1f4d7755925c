survives(n) { n == 2 }
