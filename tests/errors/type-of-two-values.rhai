print(type_of(3, 4));
