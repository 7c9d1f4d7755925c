// Does it matter how crowded a soup is at the start? Plots the share of cells alive later on.

let side = 64;
let seeds = param("seeds", 10);
let lines = #{};

for generations in [10, 500] {
    let points = [];
    for percent in range(0, 101, 5) {
        let alive = 0;
        for seed in 0..seeds {
            alive += soup(side, side, percent / 100.0, seed).with_edge("wrap").after(generations).population;
        }
        points.push([percent, 100.0 * alive / (seeds * side * side)]);
    }
    lines[`after ${generations} generations`] = points;
}

// With --set out=sweep.svg, the plot goes to that file.
plot(lines, #{ title: "Density sweep", x: "% alive at the start", y: "% alive later", file: param("out", "") });
