Let n = 5;
