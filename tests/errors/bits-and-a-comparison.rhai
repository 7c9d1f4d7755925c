let row = 6;
print(row & (row < 1));
