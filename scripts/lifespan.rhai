// %% [markdown]
// # How does lifespan depend on density and rule?
//
// A **soup** is a patch of random cells. Its **lifespan** is the number of generations that it takes
// to settle into things that only repeat.
//
// *My guess:* a nearly empty soup dies of loneliness, and a nearly full one of overcrowding, so the
// longest lives are somewhere between.
//
// ## Method
//
// Each soup fills a small board whose edges wrap round, so that nothing can fly away. Soups differ a
// great deal, so there are many for each rule and density.

// %%
let side = 24;
let soups = param("soups", 100);
let rules = ["Life", "HighLife", "Morley"];
let percents = [5, 10, 20, 30, 40, 50, 60, 70, 80];

// %% [markdown]
// The next cell is the slow one. Changing a cell after it does not run it again.

// %%
let trials = [];
for seed in progress(0..soups) {
    for rule in rules {
        for alive in percents {
            let g = soup(side, side, alive / 100.0, seed).with_edge("wrap").with_rule(rule);
            trials.push(#{ rule: rule, alive: alive, seed: seed, lifespan: g.classify().lifespan });
        }
    }
}
// With --set out=trials.csv, they are saved for a spreadsheet.
let out = param("out", "");
if out != "" {
    write_csv(out, trials, ["rule", "alive", "seed", "lifespan"]);
}
note(`That is **${with_commas(trials.len())}** soups, each on a ${side}x${side} board.`);

// %% [markdown]
// ## Results
//
// First, one rule and one density. Most soups settle early, and a few last far longer.

// %%
let lifespans = |rule, alive| trials.filter(|t| t.rule == rule && t.alive == alive).map(|t| t.lifespan);
let usual = lifespans.call("Life", 40);
histogram(usual, #{ title: "Life soups that start 40% alive", x: "lifespan", y: "soups" });
note(`The mean is ${fixed(mean(usual), 0)} generations, and the median ${fixed(median(usual), 0)}.`);

// %% [markdown]
// Now all of them. The **standard error** says how far a mean might be from the one that endless
// soups would give. Where two error bars overlap, the difference may be only luck.

// %%
let rows = [];
for rule in rules {
    for alive in percents {
        let all = lifespans.call(rule, alive);
        let error = std_dev(all) / sqrt(all.len());
        rows.push(#{ rule: rule, alive: alive, mean: mean(all), error: error, median: median(all) });
    }
}
table(rows.filter(|row| row.rule == "Life"), #{ columns: ["alive", "mean", "error", "median"], decimals: 1 });

// %%
let lines = #{};
let errors = #{};
for rule in rules {
    let own = rows.filter(|row| row.rule == rule);
    lines[rule] = own.map(|row| [row.alive, row.mean]);
    errors[rule] = own.map(|row| row.error);
}
plot(lines, #{ title: "Mean lifespan", x: "% alive at the start", y: "generations", errors: errors });

// %%
let medians = rules.map(|rule| rows.filter(|row| row.rule == rule).map(|row| row.median));
heat_map(medians, #{
    title: "Median lifespan",
    x: "% alive at the start",
    x_labels: percents,
    y_labels: rules,
    label: "generations",
});

// %% [markdown]
// ## Conclusion

// %%
for rule in rules {
    let best = rows.filter(|row| row.rule == rule).order(|a, b| b.mean - a.mean)[0];
    note(`Under ${rule}, soups lasted longest from **${best.alive}%** alive: ${fixed(best.mean, 0)} generations,
          give or take ${fixed(best.error, 0)}.`);
}

// %% [markdown]
// The top of each curve is broad, so other soups could well put the peak at another density.
//
// **To go further:** does a larger board change the answer? What if its edge is dead?
