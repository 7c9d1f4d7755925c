print(1 + load("block").classify());
