let best = 0;
for n in [3, 1] { max(best, n); }
print(best);
