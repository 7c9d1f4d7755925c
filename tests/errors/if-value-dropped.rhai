fn verdict(n) {
    if n < 2 { "lonely" }
    "survives"
}
print(verdict(0));
