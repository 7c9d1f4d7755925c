let cache = #{};
cache.push(1);
