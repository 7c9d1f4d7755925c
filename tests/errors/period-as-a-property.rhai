let g = load("blinker");
print(g.period);
