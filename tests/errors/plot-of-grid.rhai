plot(load("glider"))
