[0, 1, 1].filter(|c| c)
