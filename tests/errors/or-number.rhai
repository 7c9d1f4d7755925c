let n = 3;
if n == 2 || 3 { print("lives"); }
