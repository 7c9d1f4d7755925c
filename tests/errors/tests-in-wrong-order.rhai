let cells = [[1]];
let r = 1;
if 0 >= cells[r].len() || r >= cells.len() { print(0); }
