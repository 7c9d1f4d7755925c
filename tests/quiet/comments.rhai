/// A comment may start with three slashes, as in Java or Rust.
let n = 1;
/** Or with two stars. */
n += 1;
