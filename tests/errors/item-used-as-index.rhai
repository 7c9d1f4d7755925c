let bits = [0, 1];
for b in bits { print(bits[b]); }
