let n = 2;
print(1);
if n == 2, 3 { print(n); }
