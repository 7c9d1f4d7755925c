fn pair(n) { load("block").moved(0, n) }
print(pair.classify(3));
