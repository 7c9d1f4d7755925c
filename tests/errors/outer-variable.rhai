let size = 12;
fn area() { size * size }
print(area());
