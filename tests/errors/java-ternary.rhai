let n = 3;
let cell = n == 3 ? 1 : 0;
