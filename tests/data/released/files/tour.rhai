// Seven famous patterns, each one moving. Ctrl-C leaves.

fn visit(name, generations, remark) {
    let g = load(name);
    print(`== ${name} ==`);
    print(remark);
    animate(g, generations);
    print(g.classify());
    print("");
}

visit("glider", 24, "Five cells that crawl across the plane.");
visit("queen bee", 191, "She turns round and leaves a beehive each time. Then she hits one.");
visit("queen bee shuttle", 60, "Two blocks clear the beehives away, so the same bee lasts for ever.");
visit("Gosper gun", 60, "Two bees that collide just so, and make a glider each time.");
visit("LWSS", 28, "The lightweight spaceship flies straight, twice as fast as a glider.");
visit("pulsar", 12, "The commonest oscillator with a period of more than two.");
visit("pentadecathlon", 30, "What a row of ten cells turns into.");
