print(O);
