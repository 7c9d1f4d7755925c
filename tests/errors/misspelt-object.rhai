let n = load("block").census();
print(n.blok);
