let n = 2;
if n == 2 or n == 3 { print("lives"); }
