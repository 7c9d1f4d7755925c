let counts = #{ a: 1 };
for k in counts { print(k); }
