let grids = [load("glider")];
for g in grids { g.step(); }
