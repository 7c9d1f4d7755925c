let items = [1, 2];
items.retain(|item| item > items[0]);
