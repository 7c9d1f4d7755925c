fn first(items) { items[0] }
first([]);
