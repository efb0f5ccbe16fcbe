//! Compiles `signatures/*.yaml` into the binary twice: as text, for `check` and `show`, and already loaded, so that
//! starting up parses no YAML and no regex. A fault in a signature fails the build.

use std::error::Error;
use std::fmt::Write;
use std::path::PathBuf;
use std::{env, fs};

use sigtail_language::signature::{Definitions, Signature, find_files};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=signatures");
    let folder = [PathBuf::from("signatures")];
    let Definitions { valid, diagnostics, .. } = Definitions::read(&folder);
    if diagnostics.errors() > 0 {
        eprintln!("{diagnostics}");
        return Err("the built-in catalogue does not load".into());
    }
    let signatures: Vec<Signature> = valid.into_iter().map(|definition| definition.signature).collect();

    let mut texts = String::new();
    for name in find_files(&folder).flatten() {
        writeln!(texts, r#"({name:?}, include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/", {name:?}))),"#)?;
    }
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("catalogue.bin"), postcard::to_stdvec(&signatures)?)?;
    fs::write(out.join("catalogue.rs"), format!("&[{texts}]"))?;
    Ok(())
}
