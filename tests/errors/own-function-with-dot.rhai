fn double(n) { n * 2 }
let n = 4;
print(n.double());
