print(standard_deviation([1, 2, 3]));
