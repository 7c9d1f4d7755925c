const SIZE = 12;
fn last(row) { row[SIZE - 1] }
print(last([1]));
