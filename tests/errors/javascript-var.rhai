var n = 3;
