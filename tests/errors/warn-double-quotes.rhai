let n = 3;
print("generation ${n}");
