//! Prints the TypeScript declarations of the responses.

fn main() {
    print!("{}", dexsmith_core::generate_typescript_declarations());
}
