// Times each chart of a million values, from the call until it is shown or saved in `folder`.

let folder = param("folder", "target");
let r = rng(1);
let noise = (0..1000000).to_array().map(|n| r.float());
let points = noise.map(|x| [x, r.float()]);
let rows = (0..1000).to_array().map(|row| noise.extract(row * 1000, 1000));

let times = [];
for name in ["plot", "plot of random pairs", "scatter", "histogram", "heat_map"] {
    let row = [name];
    for file in ["", `${folder}/chart.svg`, `${folder}/chart.png`] {
        let start = timestamp();
        switch name {
            "plot" => plot(noise, file),
            "plot of random pairs" => plot(points, file),
            "scatter" => scatter(points, file),
            "histogram" => histogram(noise, file),
            "heat_map" => heat_map(rows, file),
        }
        row.push(to_int(start.elapsed * 1000));
    }
    times.push(row);
}
table(times, ["ms", "terminal", "SVG", "PNG"]);
