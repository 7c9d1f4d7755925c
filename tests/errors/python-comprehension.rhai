let squares = [n * n for n in 0..5];
