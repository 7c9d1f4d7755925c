plane().with_rule(B3/S234)
