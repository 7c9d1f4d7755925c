let one = 5;
let row = 3;
let two = one && row;
