// %% [markdown]
// # Your own question
//
// A friend says that soups keep more cells on a torus than on a board with a dead
// edge. Is that true? You will find out as a scientist would, and then ask a
// question of your own.

// %%
animate(soup(12, 12, 0.35, 3).with_edge("wrap"), 40);

// %% [markdown]
// First make the question **measurable**. Say what you will change, what you
// will measure, and what you will keep the same.
//
// We change the edge, and measure the population after 60 generations. The size
// and the density stay the same. One such measurement is a **trial**.

// %%
fn trial(edge, seed) {
    soup(12, 12, 0.35, seed).with_edge(edge).after(60).population
}
for seed in 1..=4 {
    let dead = trial("dead", seed);
    print(`seed ${seed}: dead ${dead}, wrap ${trial("wrap", seed)}`);
}

// %% [predict] fair-test
// Three students test the same idea. Who has a **fair test** of the edge?
//
// | Student | Dead edge | Torus |
// |---|---|---|
// | first | 12x12, seeds 1 to 50 | 20x20, seeds 1 to 50 |
// | second | 12x12, seeds 1 to 50 | 12x12, seeds 1 to 50 |
// | third | 12x12, seeds 1 to 50 | 12x12, the best 10 of those |
//
// Answer first, second or third.

// %% [hint]
// In a fair test, the edge is the only thing that differs between the two
// columns.

// %% [solution]
"second"

// %% [miss] first
// That student changes the size as well. If the torus does better, is it the
// edge, or the extra room?

// %% [miss] third
// That student keeps only the best soups for the torus. It would seem to do
// better even if the edge made no difference.

// %% [right]
the second one

// %% [right]
2nd

// %% [right]
student two

// %% [explanation]
// Change one thing, and keep every result, even those that you do not like.

// %% [write] sample
// One trial can be a fluke, so take many. Write `sample(edge, count)`. It gives
// an array with the results of `trial` for the seeds from 1 to `count`.

// %% [hint]
// Start with `let results = [];`, and loop with `for seed in 1..=count`.

// %% [hint]
// Inside the loop, `push` the result of `trial(edge, seed)`. End the function
// with `results`.

// %% [solution]
fn sample(edge, count) {
    let results = [];
    for seed in 1..=count { results.push(trial(edge, seed)); }
    results
}

// %% [check]
for item in [["wrap", 3], ["dead", 1], ["dead", 8], ["infertile", 5], ["wrap", 0]] {
    expect("sample", item, sample(item[0], item[1]));
}

// %% [right]
fn sample(e, n) { let r = []; while r.len() < n { r.push(trial(e, r.len() + 1)); } r }

// %% [miss]
// Your seeds start at 0. They must go from 1 to `count`, which is `1..=count`.
fn sample(edge, count) { let r = []; for s in 0..count { r.push(trial(edge, s)); } r }

// %% [miss]
// Yours always uses the same edge. Hand `edge` on to `trial`.
fn sample(edge, count) { let r = []; for s in 1..=count { r.push(trial("wrap", s)); } r }

// %% [miss]
// Yours uses the same seed every time.
fn sample(edge, count) { let r = []; r.pad(count, trial(edge, 1)); r }

// %% [miss]
// Yours uses `count` as the seed every time. Give `trial` the loop's own variable.
fn sample(edge, count) { let r = []; r.pad(count, trial(edge, count)); r }

// %% [miss]
// Yours stops one seed early. `1..=count` takes in `count` itself.
fn sample(edge, count) { let r = []; for s in 1..count { r.push(trial(edge, s)); } r }

// %% [miss]
// Those are the seeds. Push what `trial(edge, seed)` gives.
fn sample(edge, count) { let r = []; for s in 1..=count { r.push(s); } r }

// %% [explanation]
// Always look at your results before you sum them up. A **histogram** shows how
// often each one came up.

// %% [yours]
histogram(sample("wrap", 200), #{ x: "cells left", y: "soups" });

// %% [markdown]
// `mean` gives the average of an array. But another batch of soups would give
// another mean. How far can we trust ours?
//
// `std_dev` gives the **standard deviation**: how far one result usually is from
// the mean. Here the results are spread very widely.

// %%
let results = sample("wrap", 50);
print(`mean ${round(mean(results), 1)}`);
print(`standard deviation ${round(std_dev(results), 1)}`);

// %% [write] standard-error
// A mean is much steadier than one result, since flukes cancel out. Its
// **standard error** says how far it usually is from the true mean, which
// endless trials would give.
//
// Write `standard_error(values)`. It is the standard deviation, divided by the
// square root of the number of values. `sqrt(9)` is 3.

// %% [hint]
// You need `std_dev(values)`, `sqrt` and `values.len()`.

// %% [solution]
fn standard_error(values) {
    std_dev(values) / sqrt(values.len())
}

// %% [check]
for values in [[1, 3, 5, 7], [2, 4, 6], [10, 10, 10, 10, 30], [0.5, 1.5]] {
    let given = attempt("standard_error", [values]);
    if type_of(given) == "f64" && abs(given - standard_error(values)) < 0.001 { continue; }
    expect("standard_error", [values], standard_error(values));
}

// %% [wrong]
fn standard_error(v) { std_dev(v) / 2 }

// %% [right]
fn standard_error(v) { sqrt(std_dev(v) ** 2 / v.len()) }

// %% [miss]
// That is the standard deviation. Divide it by the square root of the number of
// values.
fn standard_error(v) { std_dev(v) }

// %% [miss]
// Yours divides by the number of values. Divide by its **square root**.
fn standard_error(v) { std_dev(v) / v.len() }

// %% [miss]
// `n ** 1/2` means `n ** 1`, divided by 2. For a square root, write `sqrt(n)`.
fn standard_error(v) { std_dev(v) / v.len() / 2 }

// %% [miss]
// Yours takes the root of everything. Only the number of values goes inside
// `sqrt`.
fn standard_error(v) { sqrt(std_dev(v) / v.len()) }

// %% [predict] halve-the-error
// With 50 trials, a mean has a standard error of 2. You want it to be 1. The
// standard deviation stays about the same, however many trials you run.
//
// How many trials do you need in all?

// %% [hint]
// You divide by the square root of the number of trials. So that square root
// must double.

// %% [solution]
50 * 2 ** 2

// %% [miss] 100
// Twice the trials makes the square root only 1.4 times as large. What makes it
// twice as large?

// %% [miss] 4
// Yes, it takes 4 **times** as many. How many trials is that?

// %% [miss] 150
// That is how many **more** you need. How many is that in all?

// %% [miss] 25
// Fewer trials make a mean less sure, not more.

// %% [miss]
// The square root of 9 is 3, and that of 36 is 6. To double a square root, what
// must you multiply by?

// %% [explanation]
// Four times the work, for half the error. That is why experiments need a
// fast engine.

// %% [markdown]
// Now a figure. Each bar is a mean, and its **error bar** reaches one standard
// error each way.

// %%
fn compare(count) {
    let dead = sample("dead", count);
    let wrap = sample("wrap", count);
    bar_chart(#{ dead: mean(dead), wrap: mean(wrap) }, #{
        y: "cells left", title: `${count} soups each`,
        errors: #{ dead: standard_error(dead), wrap: standard_error(wrap) },
    });
}
compare(8);

// %% [write] clear-difference
// Luck alone often moves a mean by one standard error, and seldom by more than
// two. So here is a cautious rule. Write `clearly_differ(a, b)`, for two arrays
// of results.
//
// It gives `true` if the gap between their means is **more than twice the sum of
// their standard errors**, whichever mean is the larger.
// `abs(x)` drops a minus sign.

// %% [hint]
// The gap is `abs(mean(a) - mean(b))`.

// %% [hint]
// Add your `standard_error` of `a` to that of `b`. Use brackets, so that the
// whole sum is doubled.

// %% [solution]
fn clearly_differ(a, b) {
    abs(mean(a) - mean(b)) > 2 * (standard_error(a) + standard_error(b))
}

// %% [check]
// The standard errors are 1 and 2, so a gap must be over 6.
for gap in [20, 1, -20, 7, 5, -7, -5, 6, 0] {
    let a = [9, 11];
    let b = [8 + gap, 12 + gap];
    for pair in [[a, b], [b, a]] {
        expect_equal(attempt("clearly_differ", pair), clearly_differ(a, b),
            `For ${pair[0]} and ${pair[1]}, the means are ${abs(gap)} apart, and the standard errors add up to 3. Do they clearly differ?`);
    }
}
expect("clearly_differ", [[1, 1, 1], [2, 2, 2]], true);
expect("clearly_differ", [[0, 0, 0, 0, 0, 0], [-2, 8]], false);

// %% [wrong]
fn clearly_differ(a, b) { mean(a) != mean(b) }

// %% [wrong]
fn clearly_differ(a, b) { abs(mean(a) - mean(b)) > 6 }

// %% [right]
fn clearly_differ(a, b) { let room = 2 * standard_error(a) + 2 * standard_error(b); mean(a) > mean(b) + room || mean(b) > mean(a) + room }

// %% [miss]
// Yours works only when `a` has the larger mean. Put `abs` round the whole gap, to
// drop its minus sign.
fn clearly_differ(a, b) { mean(a) - mean(b) > 2 * (standard_error(a) + standard_error(b)) }

// %% [miss]
// Yours doubles only one standard error. Put brackets round their sum.
fn clearly_differ(a, b) { abs(mean(a) - mean(b)) > 2 * standard_error(a) + standard_error(b) }

// %% [miss]
// `a + b` joins the two arrays into one. Find the standard error of each, and add
// those.
fn clearly_differ(a, b) { abs(mean(a) - mean(b)) > 2 * standard_error(a + b) }

// %% [miss]
// Exactly twice is not **more than** twice.
fn clearly_differ(a, b) { abs(mean(a) - mean(b)) >= 2 * (standard_error(a) + standard_error(b)) }

// %% [miss]
// The gap must be more than **twice** that sum.
fn clearly_differ(a, b) { abs(mean(a) - mean(b)) > standard_error(a) + standard_error(b) }

// %% [explanation]
// `false` does not mean that there is no difference. It means that you cannot
// tell yet. See what more trials do:

// %% [yours]
for count in [8, 50, 500] {
    let dead = sample("dead", count);
    let wrap = sample("wrap", count);
    let means = `dead ${fixed(mean(dead), 1)}, wrap ${fixed(mean(wrap), 1)}`;
    let is_clear = clearly_differ(dead, wrap);
    print(`${count} soups each: ${means}. Clear? ${is_clear}`);
}

// %% [write] own-trial
// Now ask your own question. Write `my_trial(setting, seed)`, which runs one
// experiment and gives a number. The settings 1, 2 and 3 are the three things
// that you compare, so each must give its own results. The seed goes to `soup`,
// and makes each trial different.
//
// Some ideas: Do larger boards keep more blocks? Which of three rules lasts
// longest? How far does a soup spread? Any result is a good one, if the test is
// fair.

// %% [starter]
fn my_trial(setting, seed) {
    let g = soup(12, 12, 0.35, seed);
    // use `setting` to change one thing, then measure something
    g.after(100).population
}

// %% [hint]
// The setting can go straight into a sum, as in a board with `10 * setting`
// rows. Or it can pick from a list: `["Life", "HighLife", "Maze"][setting - 1]`.

// %% [hint]
// Then run the soup, and measure it. You know `population`, `width`,
// `census().block` and `classify().lifespan ?? 0`.

// %% [solution]
fn my_trial(setting, seed) {
    let g = soup(10 * setting, 10 * setting, 0.35, seed);
    g.after(200).census().block
}

// %% [check]
let all = [];
for setting in 1..=3 {
    let results = [];
    for seed in 1..=12 {
        let result = attempt("my_trial", [setting, seed]);
        require(type_of(result) in ["i64", "f64"],
            "`my_trial(" + setting + ", " + seed + ")` must give a number. " + if type_of(result) == "()" { "It gave nothing. If that is a missing lifespan, add `?? 0`." } else { "End it with a measurement, such as `g.population`." });
        results.push(result);
    }
    require(attempt("my_trial", [setting, 1]) == results[0], "The same seed gave two results, so nobody could repeat your experiment. Take all your chances from `seed`.");
    all.push(results);
}
require(all[0] != all[1] || all[1] != all[2], "All three settings give the same results. Use `setting` to change one thing. If you divide it, write `/ 10.0`, since `1 / 10` is 0.");
for pair in [[1, 2], [1, 3], [2, 3]] {
    let results = all[pair[0] - 1];
    require(results != all[pair[1] - 1] || std_dev(results) == 0,
        `Settings ${pair[0]} and ${pair[1]} give the same result for each seed, so there are only two things to compare. Does each setting really change the experiment?`);
}
require(all.some(|results| std_dev(results) > 0), "Every seed gives the same result. Use `seed` to make a different soup for each trial.");
let is_a_sum = all.all(|results| results.all(|result, i| i < 2 || result - results[i - 1] == results[1] - results[0]));
require(!is_a_sum, "Those results are just arithmetic on the two numbers. Make a soup, run it, and measure it.");
// Whether each setting's results are the first one's, only scaled or shifted.
let shapes = all.map(|results| results.map(|result| abs(result - mean(results)) / max(std_dev(results), 1e-9)));
let is_added_on = shapes.all(|shape| shape.all(|value, i| abs(value - shapes[0][i]) < 1e-6));
// Whether settings 2 and 3 are setting 1 with other seeds: the seed times the setting (0), or plus so much for each.
let is_a_seed = false;
for stride in [0, 1, 10, 100, 1000] {
    let fits = std_dev(all[1]) > 0;
    for n in 0..24 {
        if !fits { break; }
        let setting = 2 + n % 2;
        let seed = 1 + n / 2;
        let other = if stride == 0 { seed * setting } else { seed + stride * (setting - 1) };
        fits = attempt("my_trial", [1, other]) == all[setting - 1][seed - 1];
    }
    is_a_seed = is_a_seed || fits;
}
require(!is_a_seed, "The setting only changes the seed, so all three are the same experiment. Let it change the size, the density or the rule.");
require(!is_added_on, "The setting only changes the number at the end. Let it change the experiment itself, such as the size, the density or the rule.");

// %% [wrong]
fn my_trial(setting, seed) { 1 }

// %% [wrong]
fn my_trial(setting, seed) { setting + seed }

// %% [wrong]
fn my_trial(setting, seed) { soup(10 * setting, 10, 0.3, 1).after(9).population }

// %% [wrong]
fn my_trial(setting, seed) { soup(10 * setting, 10, 0.3, seed).after(9) }

// %% [right]
fn my_trial(s, seed) { soup(12, 12, 0.35, seed).with_rule(["Life", "HighLife", "Maze"][s - 1]).after(50).population }

// %% [wrong]
fn my_trial(setting, seed) { soup(12, 12, 0.35, seed).population + setting }

// %% [wrong]
fn my_trial(setting, seed) { soup(12, 12, 0.35, seed).after(100).population * setting }

// %% [wrong]
fn my_trial(setting, seed) { soup(12, 12, setting / 10, seed).after(9).population }

// %% [wrong]
fn my_trial(setting, seed) { soup(12, 12, 0.35, seed + setting).after(60).population }

// %% [wrong]
fn my_trial(setting, seed) { soup(12, 12, 0.35, seed * setting).after(100).population }

// %% [wrong]
fn my_trial(setting, seed) { soup(12, 12, 0.35, seed + 100 * setting).after(60).population }

// %% [wrong]
fn my_trial(setting, seed) { soup(12, 12, 0.35, seed).with_rule(if setting == 1 { "Maze" } else { "Life" }).after(100).population }

// %% [explanation]
// Here is your experiment, with 30 trials for each setting.

// %% [yours]
let means = [];
let errors = [];
for setting in 1..=3 {
    let results = [];
    for seed in 1..=30 { results.push(my_trial(setting, seed)); }
    means.push([`setting ${setting}`, mean(results)]);
    errors.push(standard_error(results));
}

// %% [yours]
bar_chart(means, #{ errors: errors });

// %% [markdown]
// Last, write it up: what you asked, what you did, what you found and how sure
// you are. A **notebook** keeps those words with the code, so that anyone can
// run it again. There is one for you to fill in, called `project`. Copy down
// your `my_trial` first: <terminal>`:back`</terminal><page>Back</page> shows it
// again.
//
// <terminal>Leave with `:quit`, and type `life init my-work`. Open
// `my-work/scripts/project.rhai` in any text editor, and change each part that says
// CHANGE. Then this makes your project into a page:
//
// ```
// life export my-work/scripts/project.rhai -o project.html
// ```
//
// </terminal><page>Open Notebooks, at the top of the page, and choose `project`. Double-click
// a cell to edit it, and change each part that says CHANGE. Then Export makes your
// project into a page.</page>
//
// Hand that in beside the report of your lessons.

// %% [markdown]
// That is the end of the course. You began with five cells and one line of
// rules. On the way you have learnt to program, and to put a question to the
// test.
//
// People have explored Life since 1970, and they still find new things. Many of
// the finders are amateurs, with searches much like yours. The grid is waiting.
