fn is_still(g) { g == g.step() }
