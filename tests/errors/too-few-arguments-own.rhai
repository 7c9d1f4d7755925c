fn area(rows, cols) { rows * cols }
print(area(3));
