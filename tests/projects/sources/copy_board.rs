//! A build script that generates the included file.

fn main() {
    println!("cargo::rerun-if-changed=board.txt");
    std::fs::copy("board.txt", std::env::var("OUT_DIR").unwrap() + "/board.txt").unwrap();
}
