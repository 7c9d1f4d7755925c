let c = load("glider").census();
c - c
