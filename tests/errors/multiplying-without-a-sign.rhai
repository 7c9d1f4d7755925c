let left = 1;
print((4left + 1));
