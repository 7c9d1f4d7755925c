print("generation " + str(3));
