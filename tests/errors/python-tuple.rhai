let cell = (2, 3);
