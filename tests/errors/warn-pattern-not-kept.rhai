let g = plane();
load("pulsar");
parse("OOO").after(20);
print(g.population);
