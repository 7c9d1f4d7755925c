let g = load("glider");
print(population);
