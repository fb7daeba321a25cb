//! Says which folder is built into the program.

use std::{env, fs, io, path::Path};

fn main() -> io::Result<()> {
    // `include_dir!` does not tell Cargo which files it read.
    println!("cargo::rerun-if-changed=assets");
    let variable = |name| env::var(name).unwrap_or_default();
    let mut pack = Path::new(&variable("CARGO_MANIFEST_DIR")).join("assets");
    if variable("CARGO_CFG_TARGET_FAMILY") == "wasm" {
        let light = Path::new(&variable("OUT_DIR")).join("assets");
        _ = fs::remove_dir_all(&light);
        copy_for_page(&pack, &light)?;
        pack = light;
    }
    println!("cargo::rustc-env=BUILT_IN_PACK={}", pack.display());
    Ok(())
}

/// A page downloads the sounds later, so here they are empty. Only editors read the schemas.
fn copy_for_page(from: &Path, to: &Path) -> io::Result<()> {
    fs::create_dir_all(to)?;
    for entry in fs::read_dir(from)? {
        let name = entry?.file_name();
        let (source, copy) = (from.join(&name), to.join(&name));
        if source.is_file() {
            fs::write(copy, if from.ends_with("sounds") { Vec::new() } else { fs::read(source)? })?;
        } else if name != "schemas" {
            copy_for_page(&source, &copy)?;
        }
    }
    Ok(())
}
