fn main() -> std::process::ExitCode {
    life::main()
}
