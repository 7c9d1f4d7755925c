// Grids are values, readers work on constants, and numbers are taken in either form.
const START = load("glider");
let copy = START;
copy[0][0] = true;
copy[0][1] -= 1;
let b = board(2, 3);
let row = b[0];
row[1] = 1;
let before = b.population;
b[1] = row;
b[0] = [1, 0, 1];
let grids = [b];
grids[0][1][0] = 1;
let cells = 0;
for row in b { for cell in row { cells += cell; } }
let found = [
    START.population(), START.after(1e2).generation, START[0][0], START.neighbours(1, 1), copy[0][1], before,
    b.to_array(), grids[0].population, cells, soup(2, 2, 1, 0).population, START.rule.to_lower(), START.edge.len(),
    START.cells.len(), START.cells.filter(|cell| cell.row == 2).len(), type_of(START), START.classify().lifespan,
];
if found != [5, 100, 0, 5, 0, 0, [[1, 0, 1], [0, 1, 0]], 4, 3, 4, "b3/s23", 4, 5, 3, "Grid", ()] { throw `${found}`; }

let tried = plane();
try { tried.on_board(3, 3); } catch { print("It does not fit."); }
tried.step();
