// A starting point for an experiment of your own. Copy it, change it, and run it with
//
//     life run --watch experiment.rhai
//
// so that it runs again each time you save. help() at the prompt lists every function.

// 1. Ask a question. Here: what happens to a pattern if one of its cells is missing?

// 2. Choose what to start from. `--set pattern=acorn` changes it without editing the file.
let start = load(param("pattern", "R-pentomino"));
print(start);
print(start.classify());

// 3. Change one thing at a time, and measure what it does.
let results = [["row", "col", "kind", "lifespan"]];
for cell in start.cells {
    let g = start;               // a copy: `start` itself stays as it is
    g[cell.row][cell.col] = 0;
    let fate = g.classify();
    print(`Without ${cell}: ${fate}`);
    results.push([cell.row, cell.col, fate.kind, fate.lifespan]);
}

// 4. Look at the results, or keep them. Take the // off a line to try it.
// animate(start, 100);
// plot(start.populations(500));
// write_csv("results.csv", results);
