let items = [4, 5, 6];
print(items[3]);
