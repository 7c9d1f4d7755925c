print(load("block").classify() == "still life");
