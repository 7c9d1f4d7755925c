for 0..10 { print(n) }
