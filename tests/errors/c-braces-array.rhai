let cells = {{0, 1}, {1, 0}};
