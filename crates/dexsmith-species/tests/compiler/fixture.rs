//! An in-memory copy of the example checkout, with methods that edit it. The tests of `dexsmith-hack` also use it.

use std::{collections::BTreeMap, fs, path::Path};

use serde_json::Value;

pub const MOSSLING_PATH: &str = "res/pokemon/mossling/data.json";
pub const SPRITE_PATH: &str = "res/pokemon/mossling/sprite_data.json";

#[derive(Clone)]
pub struct CheckoutFixture(pub BTreeMap<String, Vec<u8>>);

impl CheckoutFixture {
    pub fn new() -> Self {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../examples/platinum");
        let mut files = BTreeMap::new();
        let mut pending_paths = vec![root.clone()];
        while let Some(path) = pending_paths.pop() {
            if path.is_dir() {
                pending_paths.extend(path.read_dir().unwrap().map(|entry| entry.unwrap().path()));
            } else {
                let relative_path = path.strip_prefix(&root).unwrap().to_str().unwrap().replace('\\', "/");
                files.insert(relative_path, fs::read(path).unwrap());
            }
        }
        Self(files)
    }

    pub fn get_text(&self, path: &str) -> String {
        String::from_utf8(self.0[path].clone()).unwrap()
    }

    pub fn write_file(mut self, path: &str, contents: impl Into<Vec<u8>>) -> Self {
        self.0.insert(path.into(), contents.into());
        self
    }

    pub fn copy_file(self, source_path: &str, target_path: &str) -> Self {
        let text = self.get_text(source_path);
        self.write_file(target_path, text)
    }

    /// Replaces the first occurrence of `old_text`.
    pub fn replace_text(self, path: &str, old_text: &str, new_text: &str) -> Self {
        let text = self.get_text(path);
        assert!(text.contains(old_text), "{path} does not contain {old_text}");
        self.write_file(path, text.replacen(old_text, new_text, 1))
    }

    pub fn edit_json(self, path: &str, edit_value: impl FnOnce(&mut Value)) -> Self {
        let mut value = serde_json::from_slice(&self.0[path]).unwrap();
        edit_value(&mut value);
        self.write_file(path, format!("{value:#}"))
    }

    /// Appends a copy of Mossling to the species.
    pub fn add_species_copy(self, directory: &str) -> Self {
        let name = directory.to_uppercase();
        let data_path = format!("res/pokemon/{directory}/data.json");
        self.replace_text("generated/species.txt", "SPECIES_EGG", &format!("SPECIES_{name}\nSPECIES_EGG"))
            .copy_file(SPRITE_PATH, &format!("res/pokemon/{directory}/sprite_data.json"))
            .copy_file(MOSSLING_PATH, &data_path)
            .replace_text(&data_path, "\"MOSSLING\"", &format!("\"{name}\""))
    }

    /// Appends `filler_count` filler constants and then `name` to a list, before its count sentinel.
    pub fn add_constant(self, list_name: &str, filler_count: usize, name: &str) -> Self {
        let path = format!("generated/{list_name}.txt");
        let mut lines: Vec<_> = self.get_text(&path).lines().map(String::from).collect();
        let has_sentinel = lines.last().unwrap().starts_with(['M', 'N']);
        let index = lines.len() - usize::from(has_sentinel);
        lines.splice(index..index, (0..filler_count).map(|number| format!("FILLER_{number}")).chain([name.into()]));
        self.write_file(&path, lines.join("\n"))
    }
}
