let period = 4;
print(1 / period.0);
