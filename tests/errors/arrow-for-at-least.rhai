let r = 1;
if r => 2 { print(r); }
