let g = load("glidder");
