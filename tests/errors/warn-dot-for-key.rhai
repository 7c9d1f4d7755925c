let cache = #{};
for square in ["a"] {
    if !(square in cache) { cache.square = 1; }
}
