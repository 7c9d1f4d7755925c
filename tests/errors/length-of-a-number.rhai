let n = 7;
n.len()
