let count = 0;
for i in 0..3 { count =+ 1; }
