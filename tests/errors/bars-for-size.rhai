let f = #{ down: -1 };
print(max(|f.down|, 0));
