// %% [markdown]
// # Do larger boards keep more blocks?
//
// A project to fill in: put your own question above, and your own words in each
// part.
//
// *My guess:* they do, since there is more room.
//
// ## Method
//
// I change the size of the board, and count the blocks after 200 generations.
// The density and the edge stay the same.

// %%
fn my_trial(setting, seed) {
    let g = soup(10 * setting, 10 * setting, 0.35, seed);
    g.after(200).census().block
}
let labels = ["10x10", "20x20", "30x30"];   // for the settings 1, 2 and 3
let measured = "blocks left";
let trials = 50;

// %% [markdown]
// ## Results

// %%
let rows = [];
for (label, index) in labels {
    let results = [];
    for seed in 1..=trials { results.push(my_trial(index + 1, seed)); }
    rows.push([label, mean(results), std_dev(results) / sqrt(trials)]);
}
table(rows, #{ columns: ["setting", "mean", "standard error"], decimals: 2 });
bar_chart(rows.map(|row| [row[0], row[1]]), #{ y: measured, errors: rows.map(|row| row[2]) });
note(`Each bar is the mean of ${trials} trials. Its error bar reaches one standard error each way.`);

// %% [markdown]
// ## Conclusion
//
// Say what the figure shows, and whether the gaps are large beside the error
// bars. Was your guess right? What would you try next?
