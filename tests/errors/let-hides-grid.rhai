let g = load("glider");
for i in 0..3 {
    let g = g.after(1);
    print(g.generation);
}
