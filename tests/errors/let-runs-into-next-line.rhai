fn bit(number, right) {
    let n = 2 + right
    (number >> n) & 1
}
bit(30, 1);
