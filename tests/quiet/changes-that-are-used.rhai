// Each of these changes a copy, and then reads it, so none deserves a warning.
fn later(g) { g.step(); g }
fn lifetime(g) {
    let steps = 0;
    while g.population > 0 { g.step(); steps += 1; }
    steps
}
fn film(g, frames) {
    let populations = [];
    for frame in 0..frames { populations.push(g.population); g.step(); }
    populations
}
fn halve(n) { n /= 2; return n; }
fn countdown(n) { while n > 0 { n -= 1; } }
fn last_item(items) { items.pop() }
fn shadowed(g) { let g = g.after(1); g.step(); g }
fn in_text(g) { g.step(); `${g.generation}` }
fn in_closure(items) { items.push(1); [0].map(|index| items[index]) }
fn advance_this() { this.step(); }
fn my_step(g) { g.after(1) }

let results = [];
for g in [load("glider")] { g.step(); results.push(g.generation); }
let total = 0;
[1, 2].for_each(|| total += this);
let g = load("diehard");
g.advance_this();

let found = [later(g).generation, lifetime(g), film(g, 1), halve(9), results, total, in_text(g), in_closure([])];
if found != [2, 129, [g.population], 4, [1], 3, "2", [1]] { throw `${found}`; }
