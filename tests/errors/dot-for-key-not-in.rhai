let cache = #{};
let square = "a";
if square !in cache { cache.square = 1; }
