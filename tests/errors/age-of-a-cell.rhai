for cell in load("block").cells { print(cell.age); }
