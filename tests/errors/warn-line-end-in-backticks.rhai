let n = 1;
print(`generation ${n}\n`);
