fn is_still(g) { g = g.after(1) }
