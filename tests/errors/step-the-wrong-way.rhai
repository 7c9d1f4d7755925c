for i in range(3, 0, 1) { print(i); }
for i in range(0, 3, -1) { print(i); }
