//! Who is running life, and when.

/// The account's full name, or else its login name.
pub fn name() -> String {
    // Unix keeps an office and phone numbers after the name, separated by commas.
    let full_name = whoami::realname().ok().and_then(|name| Some(name.split(',').next()?.trim().to_owned()));
    let known = full_name.filter(|name| !name.is_empty()).or_else(|| whoami::username().ok());
    known
        .or_else(|| std::env::var("USER").ok())
        .filter(|name| !name.is_empty())
        .unwrap_or_else(|| "Student".into())
}

/// The local date, as 2026-01-15.
pub fn today() -> String {
    chrono::Local::now().date_naive().to_string()
}
