plot(load("glider"), 100)
