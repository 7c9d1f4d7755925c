let left = 1;
print(left * 2^2 + 1);
