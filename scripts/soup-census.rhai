// What is left when random soups burn out? Counts the objects in the ash of many.
// Try --set soups=100000, --set symmetry=D4_+1 or --set rule=HighLife.

let options = #{ seed: param("seed", 0), symmetry: param("symmetry", "C1"), rule: param("rule", "Life") };
let total = soup_census(param("soups", 1000), options);

print(`${total.total} objects from ${total.soups - total.growing - total.unfinished} soups:`);
print(total);
