print(sqrt(9, 2));
