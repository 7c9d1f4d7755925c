let items = [1];
for (int item : items) { print(item); }
