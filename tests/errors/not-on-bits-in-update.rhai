let row = 7;
let mask = 2;
row &= !mask;
