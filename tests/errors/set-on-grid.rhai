board(3, 3).set(1, 1, 0)
