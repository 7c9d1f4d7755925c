fn verdict(n) {
    if n < 2 { return "lonely";
    if n > 3 { return "crowded"; }
    "survives"
}
