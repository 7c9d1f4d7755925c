let a = [1, 2, 3];
for i in a.len() - 1..0 { print(a[i]); }
for i in a.len() - 1..-1 { print(a[i]); }
