let cells = [[1]];
cells.height
