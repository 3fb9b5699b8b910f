fn main() {
    #[cfg(feature = "tauri-build")]
    {
        // Lets the backend be checked before the page has been built.
        std::fs::create_dir_all("dist").expect("dist/ can be created");
        tauri_build::build();
    }
}
