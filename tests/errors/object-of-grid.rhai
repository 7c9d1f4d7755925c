load("glider").glider
