let counts = #{};
for i in 0..500000 {
    let key = `${i % 50},${i % 37}`;
    if key in counts { counts[key] += 1; } else { counts[key] = 1; }
}
let point = #{ x: 0, y: 0 };
for i in 0..500000 {
    point.x += 1;
    point.y += point.x % 3;
}
print(counts.len() + counts["0,0"] + point.y);
