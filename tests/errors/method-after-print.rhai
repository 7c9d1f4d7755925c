print(load("glider")).classify()
