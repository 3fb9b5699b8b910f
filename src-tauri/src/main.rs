#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

fn main() {
    zoo_after_dark_lib::run();
}
