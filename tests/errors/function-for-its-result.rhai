fn ship() { load("glider") }
let g = plane();
g.place(ship, 0, 0);
