let grids = [board(2, 2)];
print(grids.map(|g| g[5][0]));
