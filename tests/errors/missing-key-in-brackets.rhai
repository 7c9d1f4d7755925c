let alive = #{};
let key = "0,0";
print(alive[key]);
