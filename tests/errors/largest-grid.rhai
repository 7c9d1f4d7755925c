print([load("block"), load("glider")].max());
