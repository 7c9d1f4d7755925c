fn half(n) { n // 2 }
