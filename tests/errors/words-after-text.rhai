let answer = "A> <B" 1> <A;
