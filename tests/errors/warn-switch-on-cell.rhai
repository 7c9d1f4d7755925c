let g = load("block");
switch g[0][0] { true => print("alive"), _ => print("dead") }
