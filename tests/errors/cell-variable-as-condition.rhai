let alive = 1;
if alive { print("yes"); }
