let total = 0;
for i in 0..3000000 { total += i % 7; }
let steps = 0;
for start in 1..10000 {
    let n = start;
    while n != 1 {
        if n % 2 == 0 { n /= 2; } else { n = 3 * n + 1; }
        steps += 1;
    }
}
print(total + steps);
