let cells = 0;
print(10 / cells);
