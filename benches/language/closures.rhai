let numbers = (0..1000).to_array();
let total = 0;
for turn in 0..300 {
    total += numbers.map(|n| n * turn).filter(|n| n % 3 == 0).reduce(|sum, n| sum + n, 0);
}
print(total);
