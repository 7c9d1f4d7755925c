let old = load("glider");
load(old)
