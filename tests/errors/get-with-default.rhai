let m = #{};
m.get("k", 0)
