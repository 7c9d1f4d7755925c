fn reset(count) { count = 0; }
