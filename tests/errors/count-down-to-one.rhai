let n = 10;
for i in n..1 { print(i); }
