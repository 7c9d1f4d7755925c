let total = 0;
for turn in 0..20000 {
    let line = "";
    for c in 0..40 { line += if (c + turn) % 3 == 0 { "O" } else { "." }; }
    for letter in line { if letter == 'O' { total += 1; } }
    total += `row ${turn}: ${line}`.to_upper().split(" ").len();
    total += line.sub_string(3, 10).len();
}
print(total);
