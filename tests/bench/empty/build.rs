fn main() {
    if std::env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch != "wasm32") {
        // Lets the backend be checked before the page has been built.
        std::fs::create_dir_all("dist").expect("dist/ can be created");
        tauri_build::build();
    }
}
