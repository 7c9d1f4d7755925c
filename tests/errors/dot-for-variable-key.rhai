let counts = #{};
let key = "a";
print(counts.key);
