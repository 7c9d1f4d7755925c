let n = 2;
print(n > 1 && < 4);
