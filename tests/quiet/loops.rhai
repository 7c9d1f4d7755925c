let g = load("glider");
let low = -2;
for i in 0..2 { let g = g.after(i); print(g.population); }
for n in [1, 2] { let n = n + 1; print(n); }
for n in low..0 { print(n); }
for n in range(4, 0, -1) { low =-1; print(n); }
let doubled = [1, 2];
doubled.for_each(|i| this *= 2 + i);
fn sum(a, b) { if a > b { a + b } else { b - a } }
let word = "true";
print(word == "true");

let first = 5;
first = 0;
for i in first..3 {}
for i in range(3, 0, -1) {}
