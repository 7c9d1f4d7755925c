write_file("marks.csv", "name,mark\nA,3\nB,\n");
let absent = read_csv("marks.csv").filter(|row| row.mark == "absent");
let cell = load("block").cells[0];
let same = [1 == 1.0, 1 == true, 'O' == "O", cell == [0, 0], [0, 0] == cell, () == 3];
let agree = (same[0] == same[1]) == same[2] || same[0] == same[1] && same[1] == same[2];
