let items = [];
items.append(5);
