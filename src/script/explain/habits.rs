//! Habits from Python, Java, C and JavaScript, and what to write instead.
//!
//! To add one, add a row here and a small program that shows it to `tests/errors/`.

/// A habit that stops code from being read. `pattern` is tried on the line of the error, with
/// strings and comments masked; its group `at` is underlined, and `$name` in the texts is the
/// group of that name. Of several habits that match, the first that starts on the line wins.
pub struct Habit {
    pub pattern: &'static str,
    pub message: &'static str,
    pub advice: &'static str,
}

const fn habit(pattern: &'static str, message: &'static str, advice: &'static str) -> Habit {
    Habit { pattern, message, advice }
}

#[rustfmt::skip]
pub const HABITS: &[Habit] = &[
    habit(r"(?<at>[“”„])", "these are curly quotes, which a word processor puts in",
        "Type plain quotes instead: \"like this\". In TextEdit or Word, turn off Smart Quotes."),
    habit(r"(?<at>[‘’´])", "these are curly quotes, which a word processor puts in",
        "Type plain double quotes instead: \"like this\". In TextEdit or Word, turn off Smart Quotes."),
    habit(r"(?<at>[–—−])", "this is a dash, not a minus sign",
        "A word processor may have put it in. Type - instead."),
    habit(r"(?<at>[×÷≤≥≠])", "`$at` is not an operator", "Write * to multiply, / to divide, and <=, >= or != to compare."),
    habit(r"^\s*(?<at>>>>|\[\d+\]>)", "`$at` is a prompt that was copied with the code", "Leave it out, and type only what follows it."),
    habit(r"^\s*(?<at>(?:\$ *)?(?:life|cargo) +(?:run|learn|eval|watch|duel|check|init|info|test)\b)", "this is a command for your terminal, not Rhai code",
        "Leave life with :quit and type it there. To run a script from here, use :load FILE."),
    habit(r"(?<at>#\s*include)\b", "Rhai has no `#include`", "Leave this line out: printing, arrays and grids are all built in."),
    habit(r"(?<at>#)(?:[^{]|$)", "`#` does not start a comment in Rhai", "Start a comment with // instead."),
    habit(r"^\s*(?<at>from +\w+ +import|import +[a-z][\w.]*(?:\.\*)?\s*;?\s*$|using +\w+)", "this is not how Rhai imports",
        "Maths, grids and random numbers (rng) are built in, so you can leave this line out.\nFor a file of your own: import \"helpers\" as helpers;"),
    habit(r"\b(?<at>public|static|class|struct)\b", "Rhai has no `$at`",
        "There are no classes and no main function. Write your statements one after another, and functions as:\n  fn name(a, b) { ... }"),
    habit(r"\b(?<at>def|function|func|fun|void|int|bool|boolean|double|float)\s+(?<name>\w+)\s*\([^)]*\)\s*[:{]?\s*(?:$|\w)", "a function starts with `fn`, not `$at`",
        "Its parameters have no types, and its body goes in braces:\n  fn $name(...) { ... }"),
    habit(r"(?:^|[{;(]|\|\||&&|return)\s*\w+\s*(?<at>=)\s*\w+\s*(?:\|\||&&)", "`=` gives a variable a value; it does not compare", "To compare, write == with two equals signs."),
    habit(r"\bfn\s+(?<at>(?<first>\w+)(?:\s+|-)(?<second>\w+))[\w\s-]*\(", "the name of a function must be one word",
        "Join the words with _ instead:\n  fn ${first}_$second(...) { ... }"),
    habit(r"\blet\s+(?<at>mut)\s+(?<name>\w+)", "Rhai has no `mut`", "Every variable can be changed:\n  let $name = ...;"),
    habit(r"\b(?<word>let|const)\s+(?<at>(?<first>\w+)(?:\s+|-)(?<second>\w+))\s*=", "the name of a variable must be one word",
        "Join the words with _ instead:\n  $word ${first}_$second = ...;"),
    habit(r"\bfn\s+(?<name>\w+)\s*\((?:[^)]*,)?\s*(?<at>-?\d[\d.]*|true|false|\x22_*\x22)\s*[,)]", "a parameter needs a name, not a value",
        "The name stands for whatever value the function is given when it is called:\n  fn $name(n) { ... }\n  $name($at)"),
    habit(r"^\s*(?<at>(?<name>[a-z_]\w*)\((?<parameters>[\w\s,]*)\))\s*\{", "a function starts with `fn`", "Put it before the name:\n  fn $name($parameters) { ... }"),
    habit(r"\b(?<at>else)\s+(?<test>(?:[^i\s{]|i[^f]|if\w)[^{};]*?)\s*\{", "`else` takes no test of its own", "To ask another question, write else if:\n  } else if $test {"),
    habit(r"(?:^|[=(,\[{]|\breturn|\bif)\s*(?<at>\.\.\.)\s*(?:$|[;,)\]{}])", "the three dots only show where your own code goes", "Replace them with your value or your code, as in:\n  let answer = 5;"),
    habit(r"\b(?<name>\w+)(?<at>\((?<row>[^(),]+)\)\((?<col>[^(),]+)\))", "an index goes in square brackets, not in parentheses", "Write it like this:\n  $name[$row][$col]"),
    habit(r"\bfn\s+(?<name>\w+)\s*\((?:[^)]*,)?\s*(?<at>\w+\s*:\s*[^,)]+|(?:\w+(?:\[\])+|int|long|float|double|bool|boolean|char|str|string|let|var|[A-Z]\w+)\s+\w+)", "the parameters of a function have no types in Rhai",
        "Write only their names:\n  fn $name(a, b) { ... }"),
    habit(r"\bfn\s+(?<name>\w+)\s*\((?:[^)]*,)?\s*(?<at>(?<first>\w+)\s+(?<second>\w+))", "a `,` is missing between these parameters",
        "Put a comma between them:\n  fn $name($first, $second) { ... }\nIf they are one name, join the words with _ instead."),
    habit(r"\bfn\s+\w+\s*\((?:[^)]*,)?\s*\w+\s*(?<at>=)", "a parameter cannot have a default value",
        "Write a second function of the same name with fewer parameters, and let it call this one."),
    habit(r"\)\s*(?<at>->\s*\w+)", "a function does not state what type it returns", "Leave out `$at`."),
    habit(r"(?<at>\bfor\s*\([^;)]*;[^;]*;[^)]*\))", "Rhai has no loop of the form `for (start; test; step)`",
        "Count with a range, which stops just before its end:\n  for i in 0..10 { ... }"),
    habit(r"(?<at>\bfor\s*\(\s*(?:\w+\s+)?(?<name>\w+)\s*(?::|\bin\b|\bof\b)\s*(?<items>[^)]+)\))", "a `for` loop has no parentheses, and uses `in`", "Write it like this:\n  for $name in $items { ... }"),
    habit(r"\bfor\s+(?<at>(?<first>\w+)\s*,\s*\w+)\s+in\b", "a `for` loop takes one item at a time",
        "For the item and its position, add parentheses:\n  for (item, index) in items { ... }\nFor a cell, use cell.row and cell.col."),
    habit(r"\[[^\[\]]*\s(?<at>for)\s+\w+\s+in\b", "Rhai has no list comprehensions", "Use map, or a loop with push:\n  items.map(|x| x * 2)"),
    habit(r"\bfor\s+(?<at>-?\d+\s*\.\.=?\s*[\w.()]+)\s*\{", "a `for` loop needs a name for each number, and the word `in`", "Write it like this:\n  for n in $at { ... }"),
    habit(r"\b(?<at>(?<share>\d+)\s*%)\s*[,);]", "`%` gives a remainder, and does not mean per cent", "Write the share as a decimal number, such as 0.35 for 35%:\n  $share / 100.0"),
    habit(r"\b(?<at>elif|elsif|elseif)\b", "Rhai has no `$at`", "Write it as two words:\n  } else if n == 3 {"),
    habit(r"\b(?<at>except)\b", "Rhai has no `except`", "Use catch:\n  try { ... } catch (error) { ... }"),
    habit(r"\b(?<at>lambda)\b", "Rhai has no `lambda`", "Put the parameters between bars:\n  |x| x * 2"),
    habit(r"[(,=]\s*\(?\w+(?:,\s*\w+)*\)?\s*(?<at>=>|->)", "a closure is not written with `$at`", "Put the parameters between bars:\n  |x| x * 2"),
    habit(r"(?:\b[a-z]\w*|[\])])\s*(?<at>=>)", "`=>` does not compare", "For \"at least\", the equals sign comes second: >="),
    habit(r"(?<name>\w+)\s*(?:[<>]=?|[=!]=)\s*\w+\s*(?<join>&&|\|\|)\s*(?<at>[<>]=?|[=!]=)", "each side of $join needs a whole comparison", "Name the value again:\n  ... $join $name $at ..."),
    habit(r"(?:^|\{)\s*(?<at>true|false)\s+\w+\s*[=<>!]", "this `$at` stands before another value", "If it is left over from an outline, delete it."),
    habit(r"\bif\s+(?<value>\w+)\s+(?<at>\w+_\w+)\s+(?<other>\w+)\s*\{", "a function needs a dot before it, and parentheses after it", "Write it like this:\n  if $value.$at($other) { ... }"),
    habit(r"[\w)\]\x22]\s+(?<at>and)\b", "Rhai has no `and`", "Write && instead:\n  if alive == 1 && n == 2 { ... }"),
    habit(r"[\w)\]\x22]\s+(?<at>or)\b", "Rhai has no `or`", "Write || instead, with a whole comparison on each side:\n  if n == 2 || n == 3 { ... }"),
    habit(r"[\w)\]]\s+(?<at>mod|MOD)\s", "Rhai has no `$at`", "For the remainder, write % instead:\n  7 % 3"),
    habit(r"(?:^|[=(,+*/{-])\s*(?<at>\|(?<value>[\w ()]*[.-][\w .()-]+)\|)", "bars do not drop a minus sign in Rhai", "Use abs:\n  abs($value)"),
    habit(r"\bparse\(\s*(?<at>[.O]+\\n[.O\\n]*)\s*\)", "a drawing is text, so it goes in quotes", "Write it like this:\n  parse(\"$at\")"),
    habit(r"[^=!<>]=\s*\x22_+\x22\s*(?<at>\w[^\x22=(]*?)\s*(?:;|$)", "this comes after the quote that closes the text", "If it is part of the text, move the closing quote to after it. If not, a ; or a + is missing before it."),
    habit(r"\b(?<at>not\s+in)\b", "Rhai has no `not in`", "Write !in instead:\n  if n !in [2, 3] { ... }"),
    habit(r"\b(?<at>not)\s+[\w(]", "Rhai has no `not`", "Write ! instead, with parentheses round a comparison:\n  if !(n == 3) { ... }"),
    habit(r"[\w)\]]\s+(?<at>is(?:\s+not)?)\s", "Rhai has no `$at`", "Compare with == or != instead."),
    habit(r"(?<at>===|!==|<>|=<|=!)", "Rhai has no `$at`", "The comparisons are ==, !=, <, >, <= and >=."),
    habit(r"(?<name>[\w\]\[.]+)(?<at>\+\+)", "Rhai has no `++`", "To add one, write:\n  $name += 1"),
    habit(r"(?<name>[\w\]\[.]+)(?<at>--)", "Rhai has no `--`", "To take one away, write:\n  $name -= 1"),
    habit(r"(?<at>\+\+|--)(?<name>\w+)", "Rhai has no `$at`", "Write $name += 1 to add one, or $name -= 1 to take one away."),
    habit(r"\b(?<at>f)[\x22']", "Rhai has no f-strings", "Use backticks, with $${...} round each value:\n  `generation $${n}`"),
    habit(r"(?<at>'(?:_{2,})?')", "single quotes hold exactly one character", "Put text in double quotes, or in backticks if it has a $${...} in it:\n  \"hello\""),
    habit(r"(?:^|[^\w.])(?<at>[1-9]\d*)(?<name>[a-df-z][a-z_]*)\b", "Rhai needs a sign for multiplying", "Write:\n  $at * $name"),
    habit(r"(?:^|[^\w.])(?<at>\d+)\(", "Rhai needs a sign for multiplying", "Write:\n  $at * (...)"),
    habit(r"(?<at>\x22\x22\x22)", "Rhai has no triple quotes", "For text of several lines use backticks, and for a long comment /* ... */."),
    habit(r"\b(?<at>(?:int|long|float|double|bool|boolean|char|String|string)(?:\[\])+)\s*(?<name>\w+)", "a variable is made with `let`, and has no type",
        "An array is written in square brackets:\n  let $name = [0, 0, 0];\nFor a board, use board(12, 12)."),
    habit(r"\b(?<at>int|long|float|double|bool|boolean|char|String|string|var|auto|val|Grid)\s+(?<name>\w+)\s*[=;\[,]", "a variable is made with `let`, not `$at`",
        "It needs no type:\n  let $name = ...;"),
    habit(r"\b(?:let|const)\s+(?<name>\w+)\s*(?<at>:\s*[\w\[\]<>]+)\s*=", "a variable has no type in Rhai", "Leave it out:\n  let $name = ...;"),
    habit(r"^\s*(?:let\s+)?(?<at>[(\[]?\w+\s*,\s*\w+[)\]]?)\s*=[^=]", "Rhai sets one variable at a time", "Use a statement for each:\n  let a = 1;\n  let b = 2;"),
    habit(r"=\s*(?<at>new)\s+\w+", "Rhai has no `new`", "Write an array as [0, 0, 0], and a board as board(12, 12)."),
    habit(r"\b(?:if|while)\s+[^{=!<>]*[^{=!<>+*/-](?<at>=)[^=]", "`=` gives a variable a value; it does not compare", "To compare, write == with two equals signs."),
    habit(r"\b(?<name>if|while|for|else|fn|loop|try)\b[^{]*(?<at>:)\s*(?:$|[a-z])", "a block goes in braces, not after a colon",
        "Indentation means nothing in Rhai. Write:\n  $name ... {\n      ...\n  }"),
    habit(r"\b(?<at>then)\b", "Rhai has no `then`", "Put what should happen in braces:\n  if n == 3 { ... }"),
    habit(r"\s(?<at>\?)\s*[^:;.?]+:", "Rhai has no `? :` operator", "An `if` has a value, so write:\n  if alive { 1 } else { 0 }"),
    habit(r"[\w)\]\x22]\s+(?<at>if)\s[^{]+\selse\b", "the test comes first in Rhai", "An `if` has a value, so write:\n  let cell = if alive { 1 } else { 0 };"),
    habit(r"\b(?<at>case|match|default)\b[^=]*[:{]", "Rhai has no `$at`", "Use switch:\n  switch n { 2 | 3 => \"lives\", _ => \"dies\" }"),
    habit(r"\w(?<at>\[(?<row>[^\[\],]+),\s*(?<col>[^\[\],]+)\])", "each index needs its own square brackets", "Write the row first, and then the column:\n  [$row][$col]"),
    habit(r"\w\[[^\[\]]*(?<at>:)[^\[\]]*\]", "Rhai has no slices with a colon", "Use extract with a range:\n  items.extract(1..3)"),
    habit(r"=\s*(?<at>\{)\s*(?:\x22_*\x22|\w+)\s*:", "a map starts with `#{`", "Add the #:\n  #{ name: \"glider\", period: 4 }"),
    habit(r"=\s*(?<at>\{)\s*(?:\{|\d+\s*,)", "an array goes in square brackets, not braces", "Write it like this:\n  [[0, 1], [1, 0]]"),
    habit(r"\w\(\s*(?<at>\((?<first>[^(),]+),(?<second>[^(),]+)\))\s*,\s*\(", "Rhai has no pairs in parentheses", "Give the numbers one by one, with no inner parentheses:\n  ($first,$second, ...)"),
    habit(r"(?:^|[=(\[,]|return)\s*(?<at>\((?<first>[^(),]+),(?<second>[^()]+)\))", "Rhai has no tuples", "Use an array:\n  [$first,$second]"),
    habit(r"\w\((?:[^()]*,)?\s*(?<at>\w+\s*=)[^=>]", "arguments cannot be given by name", "Give only the values, in the right order. help(\"name\") shows the order for a function."),
    habit(r"\b(?<at>print)\s+[\w\x22`]", "`print` needs parentheses", "Write it like this:\n  print(\"hello\");"),
    habit(r"\bcatch\s+(?<at>\w+)", "the name after `catch` needs parentheses", "Write it like this:\n  catch ($at) { ... }"),
    habit(r"(?:^|[^\w.])(?<at>\.(?<digits>\d+))", "a decimal number needs a digit before the point", "Write 0.$digits"),
    habit(r"(?<name>\w+)\s*==\s*(?<first>\d+)\s*(?<at>,)\s*(?<second>\d+)\s*(?:$|[{};])", "each number needs a whole comparison", "Join them with ||, which means \"or\":\n  $name == $first || $name == $second"),
    habit(r"^\s*-?\d+\s*(?<at>,)[\s\d,-]*$", "numbers with commas between them need something to hold them", "Give them to a function, as in name(1, 2), or make an array of them:\n  [1, 2]"),
    habit(r"(?:\b[a-z_]\w*|\))(?<at>\.0)\b", "`.0` goes only after a number that is written in digits", "To make any other number a decimal one, multiply it by 1.0:\n  a * 1.0 / b"),
    habit(r"[\w)]\s+(?<at>x)\s+\d", "`x` does not multiply", "Write * instead."),
    habit(r"(?<at>~)\s*(?<name>\w+)", "Rhai has no `~`", "To take the 1s of $name out of a number a, write:\n  a - (a & $name)"),
    habit(r"\d(?<at>\.\.\.)", "a range has two dots", "0..5 counts from 0 to 4, and 0..=5 from 0 to 5."),
];

/// Names from other languages, which get as far as being looked up: the names, then the advice.
#[rustfmt::skip]
pub const FOREIGN_NAMES: &[(&[&str], &str)] = &[
    (&["True", "TRUE"], "Write true, in small letters."),
    (&["False", "FALSE"], "Write false, in small letters."),
    (&["None", "null", "nil", "NULL", "undefined"], "Rhai writes \"nothing\" as ()."),
    (&["System", "console", "Console", "cout", "printf", "println", "puts", "echo"],
        "To show something, write:\n  print(`generation ${n}`);"),
    (&["Math", "math", "np", "numpy"], "Maths functions need no prefix: abs(-3), max(a, b), sqrt(2.0), PI()."),
    (&["random", "Random", "rand", "randint", "randrange", "choice"],
        "Make a generator from a seed, and then ask it:\n  let r = rng(1);\n  r.int(0, 9); r.float(); r.pick([\"a\", \"b\"]);"),
    (&["time"], "timestamp() starts a stopwatch, and sleep(0.5) waits."),
    (&["input", "scanf", "Scanner", "cin", "prompt"], "A script takes its input from the command line: param(\"name\", \"default\") reads --set name=VALUE."),
    (&["open", "fopen"], "Write a whole file with write_file(path, text), and read one with read_file(path) or load(path)."),
    (&["mkdir", "makedirs", "mkdirs"], "Use make_folder(\"name\")."),
    (&["str", "String", "toString"], "Use value.to_string(), or backticks: `${value}`."),
    (&["int", "parseInt", "Integer"], "Use x.to_int() for a decimal number, or parse_int(\"42\") for text."),
    (&["float", "parseFloat", "double"], "Use n.to_float() for a whole number, or parse_float(\"0.5\") for text."),
    (&["length", "size", "count"], "An array or a text has len(). A grid has rows, cols and population."),
    (&["add", "append", "push_back"], "To add one item to an array, use push:\n  items.push(5);"),
    (&["enumerate"], "For each item and its position, write:\n  for (item, index) in items { ... }"),
    (&["sorted"], "items.sort() sorts an array in place."),
    (&["average", "avg"], "Use mean(values)."),
    (&["std", "stdev", "stddev", "variance"], "std_dev(values) is the standard deviation, and its square is the variance."),
    (&["hist"], "Use histogram(values)."),
    (&["bar", "barplot"], "Use bar_chart(#{ block: 5, boat: 2 })."),
    (&["heatmap", "imshow"], "Use heat_map([[1, 2], [3, 4]])."),
    (&["toFixed"], "Use fixed(x, 2) for text, or round(x, 2) for a number."),
    (&["log10"], "log(x) is to base 10, and ln(x) is the natural logarithm."),
    (&["items", "entries"], "Go through a map by its keys:\n  for key in map.keys() { print(map[key]); }"),
    (&["pow"], "Use ** for powers: 2 ** 10."),
    (&["upper", "toUpperCase"], "Use to_upper()."),
    (&["lower", "toLowerCase"], "Use to_lower()."),
    (&["strip"], "text.trim() takes the spaces off both ends, in place."),
    (&["format"], "Put values into text with backticks, and choose their decimals with fixed:\n  `generation ${n}, density ${fixed(share, 2)}`"),
    (&["copy", "deepcopy", "clone"], "`let b = a;` already makes an independent copy."),
    (&["equals"], "Compare with ==, which works for text, arrays and grids."),
    (&["type", "typeof"], "Use type_of(value)."),
    (&["pass"], "Leave the braces empty instead: { }."),
    (&["self"], "Pass the value in as a parameter."),
    (&["next", "tick", "evolve", "advance"], "g.step() moves a grid on, and g.after(1) gives the next generation as a new grid."),
    (&["show", "display", "draw"], "print(g) draws a grid, and animate(g, 30) shows it moving."),
    (&["cls", "ls", "dir"], "At the prompt, :vars lists your variables and :help lists the commands. In a terminal, Ctrl-L clears the screen."),
];

pub fn foreign_name(name: &str) -> Option<&'static str> {
    FOREIGN_NAMES.iter().find(|(names, _)| names.contains(&name)).map(|(_, advice)| *advice)
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_habit_has_a_place_to_underline() {
        for habit in super::HABITS {
            let pattern = regex_lite::Regex::new(habit.pattern).unwrap();
            assert!(pattern.capture_names().any(|name| name == Some("at")), "{}", habit.pattern);
        }
    }
}
