// A cell compared with true or false gives the right answer, wherever the comparison is made.
let g = load("glider");
let right = [
    g[0][1] == true, true == g[0][1], g[0][0] == false, g[0][0] != true, !(g[0][1] != true),
    g[0][1] in [true], g.to_array()[0] == [false, true, false], g[2] == [1, 1, 1],
    g == [[0, 1, 0], [0, 0, 1], [1, 1, 1]], [[1]] != g, g != (), g.cells[0] == [0, 1],
    1 == 1.0, 'a' == "a", #{ a: 1 } == #{ a: 1 }, (1..2) == (1..2), g in [g], g.cells[0] in g,
    "costs ${" != "", (6 ^ 3) == 5, 7 / 2 == 3, 1 + 1 == 2 && 2 != 3,
    1 < 1.5, 2.0 >= 2, 1 + 1 <= 2 == true, 3 > 1 << 1, "a" < "b", 'a' < "b", !(g.classify().lifespan > 0),
];
for (holds, index) in right { if !holds { throw `comparison ${index} is wrong`; } }
let is_wanted = false;
is_wanted && type_of(1).contains("i");
let done = true;
