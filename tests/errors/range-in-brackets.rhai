fn row(n) { 0..n }
for n in [1..14] { row(n); }
