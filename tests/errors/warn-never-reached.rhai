fn verdict(n) {
    if n < 2 { return "lonely";
    "survives"
    }
}
print(verdict(1));
