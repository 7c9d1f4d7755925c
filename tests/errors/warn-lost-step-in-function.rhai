fn advance(g) {
    g.step();
}
let g = load("glider");
advance(g);
