// What is left when random soups burn out? Counts the objects in the ash of many.

let soups = param("soups", 1000);
let total = plane().census();

for seed in progress(0..soups) {
    let ash = soup(16, 16, 0.5, seed).on_plane().settled();
    total += ash.census();
}

print(`${total.total} objects from ${soups} soups:`);
print(total);
