print(int("42"));
