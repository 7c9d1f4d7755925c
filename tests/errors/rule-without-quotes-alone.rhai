let answer = B36/S23;
