let n = 2;
if n < 2 { print("lonely"); }
elif n > 3 { print("crowded"); }
