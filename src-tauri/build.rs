fn main() {
    // Lets the backend be checked and tested before the front end has been built.
    if tauri_build::is_dev() {
        std::fs::create_dir_all("dist").expect("dist/ can be created");
    }
    tauri_build::build();
}
