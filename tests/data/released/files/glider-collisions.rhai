// Every way in which two gliders can collide, and what each collision leaves.

let first = load("glider");  // flies down and right
let seen = #{};              // collisions by their cells, since turned and flipped ones are the same
let outcomes = #{};

// A name for the cells that is the same however they are moved, turned or flipped.
fn shape_name(g) {
    let names = [];
    for turned in [0, 90, 180, 270].map(|degrees| g.rotated(degrees)) {
        names += [`${turned}`, `${turned.flipped("left-right")}`];
    }
    names.sort();
    names[0]
}

// The last generation before the two affect each other, or () if they never do.
fn contact(a, b) {
    for generation in 0..80 {
        let together = a + b;
        a.step();
        b.step();
        if together.after(1) != a + b { return together; }
    }
}

// The second glider comes from the side, or head on, in every phase and on every path.
// Each approach is an angle, and the row and column to start from.
for approach in [[90, 0, 14], [90, 0, 15], [180, 14, 14], [180, 14, 15]] {
    for phase in 0..4 {
        for shift in -12..=12 {
            let second = first.after(phase).rotated(approach[0]).moved(approach[1] + shift, approach[2]);
            let crash = contact(first, second);
            if crash == () || shape_name(crash) in seen { continue; }
            seen[shape_name(crash)] = true;

            let left = crash.settled().census().objects.map(|object| `${object}`).join(", ");
            let outcome = if left == "" { "nothing" } else { left };
            outcomes[outcome] = (outcomes.get(outcome) ?? 0) + 1;
        }
    }
}

print(`${seen.len()} different collisions:`);
let names = outcomes.keys();
names.sort(|a, b| outcomes[b] - outcomes[a]);
for outcome in names {
    print(`${outcomes[outcome]} x ${outcome}`);
}
