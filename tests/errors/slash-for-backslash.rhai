let g = parse("OOO/nO..");
