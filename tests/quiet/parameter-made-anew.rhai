fn later(g) { let g = g.after(1); g }
fn sum(n) { let total = 0; for n in 0..3 { total += n; } total + n }
fn named(n) { let n = `${n}`; n }
[later(load("block")).population, sum(1), named(2)];
