print(ceiling(7 / 2));
