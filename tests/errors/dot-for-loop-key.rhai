let counts = #{ a: 1 };
for key in counts.keys() { print(counts.key); }
