load("glider").classify().up
