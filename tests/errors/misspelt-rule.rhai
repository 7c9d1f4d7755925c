let g = load("glider").with_rule("HighLif");
