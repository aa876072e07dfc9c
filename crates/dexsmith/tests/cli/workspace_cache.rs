//! The cached workspace is reused until one of its files changes.

use std::{fs::File, sync::Arc};

use dexsmith::data::DataPaths;

use crate::common::{TestDirectory, get_example_path};

#[test]
fn reloads_hack_after_an_edit() {
    let directory = TestDirectory::new();
    directory.copy_directory(get_example_path("platinum"), "hack");
    let paths = DataPaths { hack: Some(directory.get_path("hack")), ..DataPaths::default() };
    let get_base_hp = || {
        paths
            .get_cached_workspace()
            .unwrap()
            .create_dex_view(None)
            .unwrap()
            .get_species("Mossling")
            .unwrap()
            .base_stats
            .hp
    };
    assert!(Arc::ptr_eq(&paths.get_cached_workspace().unwrap(), &paths.get_cached_workspace().unwrap()));
    assert_eq!(get_base_hp(), 50);
    directory.edit_file("hack/res/pokemon/mossling/data.json", "\"hp\": 50", "\"hp\": 51");
    assert_eq!(get_base_hp(), 51);
}

#[test]
fn reloads_formats_file_after_an_edit_with_the_same_size_and_timestamp() {
    let directory = TestDirectory::new();
    let path = directory.get_path("league.toml");
    let paths = DataPaths { formats: Some(path.clone()), ..DataPaths::default() };
    let has_format = |name: &str| paths.get_cached_workspace().unwrap().list_rules(name).is_ok();
    directory.write_file("league.toml", "[[format]]\nname = 'Cup A'\nbase = 'gen9ou'\n");
    let modified_time = path.metadata().unwrap().modified().unwrap();
    assert!(has_format("cupa"));
    directory.edit_file("league.toml", "Cup A", "Cup B");
    File::options().write(true).open(&path).unwrap().set_modified(modified_time).unwrap();
    assert!(has_format("cupb") && !has_format("cupa"));
}
