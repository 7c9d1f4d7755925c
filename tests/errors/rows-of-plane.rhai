print(load("glider").rows);
