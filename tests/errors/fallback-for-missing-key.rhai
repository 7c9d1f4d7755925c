let counts = #{};
let key = "a";
counts[key] = (counts[key] ?? 0) + 1;
