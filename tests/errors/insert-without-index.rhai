let items = [1, 2];
items.insert(5);
