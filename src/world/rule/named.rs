//! The rules that are known by name.

/// Each with its spelling, or with its rule file. A rule's other names follow its usual one.
pub const NAMED_RULES: [(&str, &str); 28] = [
    ("Life", "B3/S23"),
    ("Conway", "B3/S23"),
    ("Conway's Life", "B3/S23"),
    ("HighLife", "B36/S23"),
    ("Seeds", "B2/S"),
    ("Day and Night", "B3678/S34678"),
    ("Day & Night", "B3678/S34678"),
    ("Life without Death", "B3/S012345678"),
    ("Maze", "B3/S12345"),
    ("Mazectric", "B3/S1234"),
    ("Replicator", "B1357/S1357"),
    ("Fredkin", "B1357/S02468"),
    ("2x2", "B36/S125"),
    ("34 Life", "B34/S34"),
    ("Diamoeba", "B35678/S5678"),
    ("Morley", "B368/S245"),
    ("Move", "B368/S245"),
    ("Anneal", "B4678/S35678"),
    ("Coral", "B3/S45678"),
    ("Amoeba", "B357/S1358"),
    ("Gnarl", "B1/S1"),
    ("DryLife", "B37/S23"),
    ("Pedestrian Life", "B38/S23"),
    ("AntiLife", "B0123478/S01234678"),
    ("Brian's Brain", "/2/3"),
    ("Star Wars", "345/2/4"),
    ("Wireworld", include_str!("built_in/wireworld.rule")),
    ("Langton's ant", include_str!("built_in/langtons-ant.rule")),
];

/// The names that pass `is_wanted`, and of those only the first for each rule.
pub fn rule_names(is_wanted: impl Fn(&str) -> bool) -> Vec<&'static str> {
    let mut named = Vec::from_iter(NAMED_RULES.into_iter().filter(|(name, _)| is_wanted(name)));
    named.dedup_by_key(|(_, source)| *source);
    named.into_iter().map(|(name, _)| name).collect()
}
