// A methuselah is a small pattern that takes a long time to settle. This looks for one.

let size = param("size", 5);
let record = 0;
let best = plane();

for seed in progress(0..param("tries", 2000)) {
    let g = soup(size, size, 0.35, seed).on_plane();
    let lifespan = g.classify().lifespan ?? 0;  // () if it is periodic already, or never settles
    if lifespan > record {
        record = lifespan;
        best = g;
        print(`seed ${seed}: ${g.population} cells last ${lifespan} generations`);
    }
}

print(best);
print(best.rle());
