fn outer() {
    fn inner() { 1 }
}
