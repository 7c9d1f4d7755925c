let items = [1, 2];
for n in items { n *= 2; }
