fn main() -> std::process::ExitCode {
    craters::run()
}
