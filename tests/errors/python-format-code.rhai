let x = 0.5;
print(`${x:.2f}`);
