//! One line of a roster.

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Student {
    /// As the roster has it.
    pub name: String,
    /// Numbers, accounts and addresses.
    pub ids: Vec<String>,
}

impl Student {
    pub fn spoken_name(&self) -> String {
        super::names::given_first(&self.name)
    }

    pub fn id(&self) -> &str {
        self.ids.first().map_or("", String::as_str)
    }
}
