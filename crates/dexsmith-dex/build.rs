//! Packs `data/` into the tables that the crate embeds, and generates a constant for each name.

use std::{
    any, env,
    error::Error,
    fmt::{self, Write},
    fs,
    hash::{DefaultHasher, Hash, Hasher},
    io,
    path::{Path, PathBuf},
};

use dexsmith_pack::*;

/// Each key of `origin.json`, with the environment variable that passes it to the crate.
const VERSION_VARIABLES: [(&str, &str); 5] = [
    ("showdown", "SHOWDOWN_VERSION"),
    ("date", "SHOWDOWN_DATE"),
    ("validator", "VALIDATOR_FINGERPRINT"),
    ("validatorModules", "VALIDATOR_MODULES_FINGERPRINT"),
    ("generatorModules", "GENERATOR_MODULES_FINGERPRINT"),
];

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=data");
    let origin: serde_json::Value = serde_json::from_slice(&fs::read("data/origin.json")?)?;
    for (key, variable) in VERSION_VARIABLES {
        println!("cargo::rustc-env={variable}={}", origin[key].as_str().ok_or(format!("origin.json has no `{key}`"))?);
    }

    let mut files = Vec::new();
    read_json_files(Path::new("data"), "", &mut files)?;
    let tables = pack_data_files(files.into_iter().collect(), &Tables::default()).map_err(|error| error.to_string())?;
    let modules = [
        generate_constants::<SpeciesId>(&tables, "species")?,
        generate_constants::<MoveId>(&tables, "moves")?,
        generate_constants::<ItemId>(&tables, "items")?,
        generate_constants::<AbilityId>(&tables, "abilities")?,
        generate_constants::<NatureId>(&tables, "natures")?,
        generate_constants::<TypeId>(&tables, "types")?,
        generate_constants::<RuleId>(&tables, "rules")?,
        generate_constants::<TagId>(&tables, "tags")?,
        generate_constants::<GameId>(&tables, "games")?,
        generate_constants::<EggGroupId>(&tables, "egg_groups")?,
        generate_constants::<NonstandardId>(&tables, "nonstandard")?,
        generate_constants::<GoEncounterId>(&tables, "go_encounters")?,
        generate_constants::<MoveFlagId>(&tables, "move_flags")?,
        generate_constants::<TraitId>(&tables, "traits")?,
        generate_constants::<SetListId>(&tables, "set_lists")?,
        generate_constants::<RoleId>(&tables, "roles")?,
        generate_constants::<CategoryId>(&tables, "categories")?,
        generate_constants::<TargetId>(&tables, "targets")?,
        generate_constants::<GameTypeId>(&tables, "game_types")?,
    ];

    let (text, bytes) = tables.to_parts();
    // Another layout or other built-in IDs change the bytes. Another release may differ without changing them.
    let mut hasher = DefaultHasher::new();
    (text, &bytes, env!("CARGO_PKG_VERSION")).hash(&mut hasher);
    println!("cargo::rustc-env=PACK_LAYOUT_HASH={:016x}", hasher.finish());

    let output_directory = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(output_directory.join("constants.rs"), modules.concat())?;
    fs::write(output_directory.join("extraction_scripts.rs"), generate_script_array()?)?;
    fs::write(output_directory.join("pack.txt"), text)?;
    fs::write(output_directory.join("pack.bin"), bytes)?;
    Ok(())
}

/// Generates an array expression with the name and the source of each extraction script.
fn generate_script_array() -> io::Result<String> {
    let mut elements = Vec::new();
    for entry in fs::read_dir("extract")? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        if name.ends_with(".mjs") && !name.ends_with(".config.mjs") || name.ends_with(".toml") {
            // Watching the directory would scan `node_modules`. A new script is imported by one that is watched.
            println!("cargo::rerun-if-changed=extract/{name}");
            elements.push(format!("({name:?}, {:?})", fs::read_to_string(Path::new("extract").join(&name))?));
        }
    }
    elements.sort();
    Ok(format!("[{}]", elements.join(",")))
}

/// Appends each JSON file under `directory` to `files`, with `prefix` before its relative path.
fn read_json_files(directory: &Path, prefix: &str, files: &mut Vec<(String, String)>) -> io::Result<()> {
    for entry in fs::read_dir(directory)? {
        let entry = entry?;
        let relative_path = format!("{prefix}{}", entry.file_name().display());
        if entry.path().is_dir() {
            read_json_files(&entry.path(), &format!("{relative_path}/"), files)?;
        } else if relative_path.ends_with(".json") {
            files.push((relative_path, fs::read_to_string(entry.path())?));
        }
    }
    Ok(())
}

/// Generates the module `module_name`, with a constant for each ID of type `I`: `Mr. Mime` is `MR_MIME`.
fn generate_constants<I: Id>(tables: &Tables, module_name: &str) -> Result<String, fmt::Error> {
    let id_type = any::type_name::<I>().rsplit("::").next().unwrap_or_default();
    let mut code =
        format!("/// A constant for each built-in {}.\npub mod {module_name} {{\nuse crate::{id_type};\n", I::NOUN);
    for id in tables.list_ids::<I>() {
        let name = tables.get_display_name(id);
        let ascii_name = name.replace(|character: char| !character.is_ascii() || character == '\'', "");
        let words = ascii_name.split(|character: char| !character.is_ascii_alphanumeric());
        let constant = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("_").to_ascii_uppercase();
        if let Some(first_character) = constant.chars().next() {
            let prefix = if first_character.is_ascii_digit() { "_" } else { "" };
            writeln!(code, "/// `{name}`")?;
            writeln!(code, "pub const {prefix}{constant}: {id_type} = {id_type}::constant({});", id.to_index())?;
        }
    }
    Ok(code + "}\n")
}
