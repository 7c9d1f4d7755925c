let n = 3;
if (n == 3) print("born");
