let c = true;
print(1 if c else 0);
