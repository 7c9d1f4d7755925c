// %% [markdown]
// Where does a glider go?

// %%
let g = load("glider");

// %%
fn mean(values) { values.sum() / values.len() }

// %%
g.after(8)

// %%
mean(g.populations(4))

// %%
print(soup(6, 9, 0.4, 7));

// %%
rng(3).int(0, 1000)
