board(3, 3).with_edge(1)
