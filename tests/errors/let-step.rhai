let g = load("glider");
let later = g.step(4);
print(later.population);
