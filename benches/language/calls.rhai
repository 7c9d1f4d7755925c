fn fibonacci(n) {
    if n < 2 { return n; }
    fibonacci(n - 1) + fibonacci(n - 2)
}
print(fibonacci(31));
