let grids = [plane(), plane()];
grids.sort();
