let best = None;
