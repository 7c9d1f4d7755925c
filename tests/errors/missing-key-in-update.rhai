let counts = #{};
counts["block"] += 1;
