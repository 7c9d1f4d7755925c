let g = load("glider");
g.after(10);
print(g.generation);
