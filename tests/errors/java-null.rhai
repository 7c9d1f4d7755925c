let best = null;
