//! Whatever the code, it must give what Rhai alone gives: the same output, value, error and variables.

use std::rc::Rc;

use crate::base::random::Random;
use crate::script::console::Recording;
use crate::script::{Failure, Output, Session, Source};

/// Everything that a user could see of each input.
fn transcript(make: fn(Rc<dyn crate::script::Console>) -> Session, inputs: &[&str]) -> String {
    let console = Rc::new(Recording::default());
    let (mut session, mut seen) = (make(console.clone()), String::new());
    for (number, input) in inputs.iter().enumerate() {
        let result = match session.run(&Source::new(format!("input {number}"), input)) {
            Ok(value) => format!("{value:?}"),
            Err(Failure::Error(diagnostic)) => diagnostic.render(100),
            Err(other) => format!("{other:?}"),
        };
        for output in console.take() {
            match output {
                Output::Text(text) => seen += &text,
                Output::Diagnostic(diagnostic) => seen += &diagnostic.render(100),
                _ => seen += "(a picture)",
            }
            seen += "\n";
        }
        seen += &(result + "\n");
    }
    seen
}

fn as_in_rhai(inputs: &[&str]) -> Result<String, String> {
    let (quick, plain) = (transcript(Session::new, inputs), transcript(Session::plain, inputs));
    if quick == plain {
        Ok(quick)
    } else {
        Err(format!("--- gives ---\n{quick}--- but Rhai gives ---\n{plain}"))
    }
}

#[test]
fn corners_of_the_language_keep_their_meaning() {
    std::thread::Builder::new()
        .stack_size(crate::base::limits::STACK_BYTES)
        .spawn(try_corners)
        .unwrap()
        .join()
        .unwrap();
}

fn try_corners() {
    let mut faults = String::new();
    for case in include_str!("corners.txt").lines().filter(|line| !line.is_empty() && !line.starts_with("//"))
    {
        match as_in_rhai(&case.split(" ~ ").collect::<Vec<_>>()) {
            Ok(seen) if seen.contains("error: ") == case.ends_with("// fails") => {}
            Ok(fault) | Err(fault) => faults += &format!("{case}\n{fault}\n"),
        }
    }
    assert!(faults.is_empty(), "{faults}");
}

/// Writes programs that are mostly right, over a few variables that each have a usual type.
struct Author {
    random: Random,
    /// Only those with a lower number can be called, so nothing recurses.
    functions: u64,
    has_this: bool,
}

impl Author {
    fn below(&mut self, end: u64) -> u64 {
        self.random.bits() % end
    }

    fn pick<'a>(&mut self, choices: &[&'a str]) -> &'a str {
        choices[self.below(choices.len() as u64) as usize]
    }

    /// Each capital letter stands for a part of that kind.
    fn write(&mut self, kind: char, depth: u32) -> String {
        let kind = if self.below(150) == 0 && "NARMBT".contains(kind) {
            char::from(b"NARMBT"[self.below(6) as usize])
        } else {
            kind
        };
        let (simple, compound): (&[&str], &[&str]) = match kind {
            'N' => (
                &["n", "k", "0", "1", "2", "-1", "7", "a[0]", "m.x", "r[1][0]", "a.len()", "global::c[1]"],
                &[
                    "(N + N)",
                    "(N - N)",
                    "(N * N)",
                    "(N % 3)",
                    "(N / 2)",
                    "(N / N)",
                    "(N & N)",
                    "(N << I)",
                    "(N ** I)",
                    "(-(N))",
                    "abs(N)",
                    "max(N, N)",
                    "a[I]",
                    "r[I][I]",
                    "m.rows[I]",
                    "m[K]",
                    "A.len()",
                    "A.len",
                    "len(A)",
                    "m.len()",
                    "t.len",
                    "F",
                    "F",
                    "F",
                    "(if B { N } else { N })",
                    "{ S N }",
                    "(a.pop() ?? 3)",
                    "(m.get(K) ?? 0)",
                    "A.reduce(|sum, x| sum + x + N, 0)",
                    "(switch N { 0 => N, 1 | 2 if B => N, 2..9 if B => N, _ => N })",
                    "{ let h = |x| x + N; h.call(N) }",
                    "(N * 0.5).to_int()",
                    "r[I].sum()",
                    "a.index_of(N)",
                    "A.map(|x| x + N).filter(|x| B).len()",
                    "g[I][I]",
                    "9223372036854775807",
                ],
            ),
            'I' => (&["0", "1", "-1"], &["0", "1", "(N % 2)", "N"]),
            'K' => (&["\"x\"", "\"y\""], &["\"x\"", "\"y\"", "T"]),
            'A' => (
                &["a", "a", "r[0]", "r[-1]", "m.rows", "[1, 2, 3]"],
                &[
                    "[N, N, N]",
                    "A.map(|x| x + N)",
                    "A.filter(|x| B)",
                    "(A + [N])",
                    "r[I]",
                    "A.map(|| { this += 1; this })",
                    "global::c",
                ],
            ),
            'R' => (&["r"], &["[A, A]", "R.map(|row| A + [])", "r"]),
            'M' => (&["m"], &["#{ x: N, y: N, rows: A }", "m"]),
            'T' => (
                &["t", "\"x\"", "\"é\""],
                &["`${N}:${T}`", "(T + N)", "N.to_string()", "`${A}${B}${0.1 + N}`", "(T + T)"],
            ),
            'B' => (
                &["true", "false", "n < k"],
                &[
                    "N < N",
                    "N == N",
                    "N >= N",
                    "(B && B)",
                    "(B || B)",
                    "!(B)",
                    "(N in A)",
                    "(K in m)",
                    "A == A",
                    "T < T",
                    "N + 0.5 > N",
                    "A.some(|x| x > N)",
                    "a.contains(N)",
                ],
            ),
            'F' => return self.call(depth),
            _ => (
                &["n += 1;", "a[0] = 5;", "k = n;", "print([n, k, a, r, m, t]);"],
                &[
                    "n = N;",
                    "n += N;",
                    "k -= N;",
                    "a[I] = N;",
                    "a[I] += N;",
                    "r[I][I] = N;",
                    "r[I] = A;",
                    "m.x = N;",
                    "m[K] += N;",
                    "m[K] = N;",
                    "m.rows[I] = N;",
                    "a.push(N);",
                    "push(a, N);",
                    "r[I].push(N);",
                    "m.rows.reverse();",
                    "a = A;",
                    "t += T;",
                    "t += 'c';",
                    "let a = A;",
                    "let r = R;",
                    "let n = N;",
                    "let m = M;",
                    "const a = A;",
                    "print(N);",
                    "print(A);",
                    "F;",
                    "F;",
                    "g[I][I] = 1;",
                    "if B { S S } else { S }",
                    "for n in 0..3 { L }",
                    "for (a, k) in R { L }",
                    "for n in A { L }",
                    "for n in range(4, 0, -2) { L }",
                    "{ let turns = 0; while turns < 3 && B { turns += 1; L } }",
                    "try { S S } catch (e) { print(e); S }",
                    "try { S throw N; } catch { S }",
                    "let keep = || { a[0] += 1; n += 1; n }; S print(keep.call());",
                    "let look = || a[0] + n; S S print(look.call());",
                    "if B { return N; }",
                    "a.for_each(|| this += n);",
                    "for row in r { for x in row { n += x; } }",
                ],
            ),
        };
        let form = self.pick(if depth == 0 { simple } else { compound });
        self.fill(form, depth.saturating_sub(1))
    }

    fn fill(&mut self, form: &str, depth: u32) -> String {
        let part = |letter: char| match letter {
            'L' => {
                let exit = self.pick(&["", "", "if B { continue; } S", "if B { break; } S"]);
                self.fill(&format!("S {exit}"), depth)
            }
            'A'..='Z' => {
                let depth = depth.min(self.below(4) as u32);
                self.write(letter, depth)
            }
            _ => letter.to_string(),
        };
        let text: String = form.chars().map(part).collect();
        if self.has_this && form == "a" && self.below(2) == 0 { "this".into() } else { text }
    }

    fn call(&mut self, depth: u32) -> String {
        if self.functions == 0 {
            return "3".into();
        }
        let number = self.below(self.functions);
        let receiver =
            if number % 2 == 1 { self.pick(&["a.", "r[I].", "m.rows.", "[4, 5, 6]."]) } else { "" };
        self.fill(&format!("{receiver}f{number}(A, N, R, M)"), depth.min(1))
    }

    fn program(seed: u64) -> [String; 3] {
        const LOCALS: &str = "let k = 2; let t = \"t\"; let g = board(3, 3);";
        let mut author = Self { random: Random::new(seed), functions: 0, has_this: false };
        let mut setting = format!(
            "const c = [3, 1, 2]; let n = 1; let a = [4, 0, 2]; let r = [[1, 2, 3], [0, 1, 0]]; let m = #{{ x: 1, y: 2, rows: [7, 8, 9] }}; {LOCALS}"
        );
        for number in 0..4 {
            author.has_this = number % 2 == 1;
            let start = if author.has_this {
                author.pick(&["this[0] += 1;", "n += this[1];", "this.push(N);"])
            } else {
                ""
            };
            setting += &format!(
                "\nfn f{number}(a, n, r, m) {{ {LOCALS} {} }}",
                author.fill(&format!("{start} S\n S\n N"), 2)
            );
            author.functions += 1;
        }
        author.has_this = false;
        [
            setting,
            author.fill("for turn in 0..2 { print(F);\n S\n S\n print(F); }", 3),
            "[n, k, a, r, m, t, g.population, is_shared(a)]".into(),
        ]
    }
}

#[test]
fn random_programs_run_as_in_rhai() {
    let count = std::env::var("RANDOM_PROGRAMS").map_or(500, |count| count.parse().unwrap());
    let results = (0..count).map(Author::program).map(|inputs| {
        as_in_rhai(&inputs.each_ref().map(String::as_str))
            .unwrap_or_else(|fault| panic!("{}\n{fault}", inputs.join("\n")))
    });
    let faultless = results.filter(|seen| !seen.contains("error: ")).count() as u64;
    assert!((count / 5..count * 9 / 10).contains(&faultless), "{faultless} ran to the end");
}

/// Copying is warned of, so silence shows that there is none.
#[test]
fn an_array_is_copied_only_for_a_function_that_changes_it() {
    let seen = |function: &str, call: &str| {
        let code = format!(
            "{function} let cells = []; cells.pad(400_000, 1); let world = #{{ cells: cells }}; let n = 0; for i in 0..110 {{ n += {call}; }} n"
        );
        transcript(Session::new, &[&code])
    };
    for (function, call) in [
        ("fn at(cells, i) { cells[i] }", "at(cells, i)"),
        ("fn at(i, cells) { if i < cells.len() { cells.get(i) } }", "at(i, world.cells)"),
        ("fn at(i, w) { let c = w.cells; inner(c, c, i) } fn inner(a, b, i) { a[i] * b[i] }", "at(i, world)"),
        ("fn at(cells) { for c in cells { return c; } }", "at(cells)"),
        ("fn at(cells, i) { [i].map(|j| cells[j])[0] }", "at(cells, i)"),
        ("fn at(cells, i) { cells[i] }", "[i].map(|j| at(cells, j))[0]"),
        ("fn at(other, i) { this[i] * other[i] }", "cells.at(cells, i)"),
        ("let at = |cells, i| cells[i];", "at.call(cells, i)"),
        ("fn at(cells, i) { if i < 0 { cells[i] = 0; } cells[i] }", "at(cells, i)"),
    ] {
        assert_eq!(seen(function, call), "110\n", "{function}");
    }
    let warning = seen("fn set(cells, i) { cells[i] = 0; cells[0] + 1 }", "set(cells, i)");
    assert!(
        warning.contains("`cells` is copied over and over in `set`") && warning.contains("cells.set(...)"),
        "{warning}"
    );
}
