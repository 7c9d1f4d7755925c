let name = "glider";
name.step();
