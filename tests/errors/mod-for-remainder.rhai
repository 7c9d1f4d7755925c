let i = 7;
print((i + 3) mod 3);
