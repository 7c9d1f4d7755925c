fn double(n) { let result = n * 2; }
print(double(2) + 1);
