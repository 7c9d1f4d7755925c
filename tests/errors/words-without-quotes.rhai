print(Sam Lee);
