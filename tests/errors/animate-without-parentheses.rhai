let answer = load("glider");
animate answer
