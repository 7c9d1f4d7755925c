mkdir("finds");
