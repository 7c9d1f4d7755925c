let best = 0;
for p in [1, 2] { if p > best { p = best; } }
