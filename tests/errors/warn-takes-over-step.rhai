fn step(g) { g.after(1) }
