let answer = OOOOO.OOOOO;
