let row = [0] * 12;
