//! How fast the live view steps and draws at 200x50, leaving out the terminal's own time.
//!
//!     cargo bench --features internal --bench frames

fn main() -> std::io::Result<()> {
    println!("| Theme | Zoom | Frames a second | KB a frame |\n|---|---|---|---|");
    for theme in [0, 1] {
        for zoom in [1, 0, -1] {
            let (name, rate, bytes) = life::internal::frame_rate(theme, zoom)?;
            println!("| {name} | {zoom} | {rate:.0} | {} |", bytes / 1024);
        }
    }
    Ok(())
}
