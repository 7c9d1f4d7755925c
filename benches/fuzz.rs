//! Fuzzes one reader for a while, with a new seed each time.
//!
//!     cargo bench --features internal --bench fuzz -- patterns 600

use std::time::{Duration, Instant, SystemTime};

fn main() -> Result<(), String> {
    let words: Vec<String> = std::env::args().skip(1).filter(|word| !word.starts_with("--")).collect();
    let target = words.first().map_or("patterns", String::as_str);
    let length = Duration::from_secs(words.get(1).and_then(|seconds| seconds.parse().ok()).unwrap_or(10));
    let seed = SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_millis() as u64);
    let started = Instant::now();
    let inputs = life::internal::fuzz(target, seed, Duration::from_secs(5), |_| started.elapsed() < length)?;
    println!("{target}: {inputs} inputs from seed {seed}, and no fault");
    Ok(())
}
