print(load("glider").neighbors(1, 1) == true);
