let g = load("glider").with_rule("B03/S23");
