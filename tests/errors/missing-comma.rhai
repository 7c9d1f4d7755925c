let cells = [0 1 0];
