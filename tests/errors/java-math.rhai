print(Math.abs(-3));
