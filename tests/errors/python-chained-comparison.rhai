let n = 2;
print(1 < n < 4);
