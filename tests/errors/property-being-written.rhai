fn speed(g) { g.speed }
speed(load("glider"))
