load("acorn").population(20)
