let items = [3, 1];
items = items.sort();
