for n in 4..0 { print(n); }
