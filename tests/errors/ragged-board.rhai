let g = board([[0, 1], [1]]);
