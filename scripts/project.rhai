// %% [markdown]
// # Do larger boards keep more blocks?
//
// CHANGE: put your own question above, and your name and the date here.
//
// ## Method
//
// CHANGE: say what you guess, what you change, what you measure, and what stays
// the same.

// %%
// CHANGE: put your own my_trial in place of this one.
fn my_trial(setting, seed) {
    let g = soup(10 * setting, 10 * setting, 0.35, seed);
    g.after(200).census().block
}

// %%
// CHANGE: name your settings 1, 2 and 3, and what you measure.
let labels = ["10x10", "20x20", "30x30"];
let measured = "blocks left";
let trials = 50;
if measured == "blocks left" {
    note("**This is still the example.** Fill in each part that says CHANGE.");
}

// %% [markdown]
// ## Results

// %%
let rows = [];
let bars = [];
let errors = [];
for setting in 1..=labels.len() {
    let results = [];
    for seed in 1..=trials { results.push(my_trial(setting, seed)); }
    let error = std_dev(results) / sqrt(trials);
    rows.push([labels[setting - 1], mean(results), error]);
    bars.push([labels[setting - 1], mean(results)]);
    errors.push(error);
}
table(rows, #{ columns: ["setting", "mean", "standard error"], decimals: 2 });
bar_chart(bars, #{ y: measured, errors: errors });
note(`Each bar is the mean of ${trials} trials. Its error bar reaches one standard error each way.`);

// %% [markdown]
// ## Conclusion
//
// CHANGE: say what the figure shows, and whether the gaps are large beside the
// error bars. Was your guess right? What would you try next?
