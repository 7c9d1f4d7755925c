let n = 2;
if n > 1 and n < 4 { print("lives"); }
