let squares = 2;
let speed = squares x 1.0;
