for n in 1..3 { soup(4, 4, 0.5, n).classify() }
