fn last(items) { items[items.len()] }
last([1, 2]);
