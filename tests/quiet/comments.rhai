/// A comment may start with three slashes, as in Java or Rust.
let n = 1;
/** Or with two stars. */
n += 1;
fn area(rows, cols) {
    let cells = rows * cols;
    cells // cells
}
let rows = 2;
area(
    3,
    n // rows
);
area(rows, 3) // 6
