let count = 0;
for i in 0..3 { if i > 0 { count + 1; } }
