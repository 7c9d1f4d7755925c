fn first_odd(numbers) {
    for n in numbers {
        if n % 2 == 1 { return n; } else { return -1; }
    }
}
print(first_odd([2, 3]));
