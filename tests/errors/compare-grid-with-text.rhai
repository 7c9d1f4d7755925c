print(load("block") == "block");
