// What is left when random soups burn out? Counts the objects in the ash of many.

let soups = param("soups", 1000);
let total = plane().census();
let unsettled = [];

for seed in progress(0..soups) {
    let g = soup(16, 16, 0.5, seed).on_plane();
    // A rare soup keeps growing, and so has no ash to count.
    try {
        total += g.settled().census();
    } catch {
        unsettled.push(`seed ${seed}: ${g.classify()}`);
    }
}

print(`${total.total} objects from ${soups - unsettled.len()} soups:`);
print(total);
if !unsettled.is_empty() {
    print("\nNot counted, since they did not settle:");
    for line in unsettled { print(line); }
}
