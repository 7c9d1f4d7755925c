for name in ["plane.rle", "plane.mc", "plane.mc.gz", "plane.cells", "plane.lif", "plane.txt", "plane.csv", "board.rle", "torus.rle", "board.mc"] {
    let g = load(name);
    print(`${name}: ${g.rule}, edge ${g.edge}, generation ${g.generation}, ${g.cells}, then ${g.after(9).population}`);
}
