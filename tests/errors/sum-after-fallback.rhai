let counts = #{};
print(counts.get("a") ?? 0 + 1);
