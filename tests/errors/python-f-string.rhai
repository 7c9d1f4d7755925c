let n = 1;
print(f"generation {n}");
