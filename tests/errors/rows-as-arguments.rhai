parse("OO", "OO")
