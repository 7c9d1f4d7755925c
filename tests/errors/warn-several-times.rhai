let g = load("glider");
g.after(1);
g.after(1);
g.after(1);
print(g.generation);
