let answer = "1> <B" <A;
