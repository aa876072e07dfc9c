//! A static site for players. Its page has the data as JSON, and a script that shows it.

mod data;

use askama::Template;

use crate::{diff::Changes, edit::FileTexts, world::World};

/// Not a template, because its type annotations contain template syntax.
const SCRIPT: &str = concat!(
    include_str!("../../templates/matching.js"),
    include_str!("../../templates/site-elements.js"),
    include_str!("../../templates/site-pages.js"),
    include_str!("../../templates/site-router.js"),
);

#[derive(Template)]
#[template(path = "site.html")]
struct SiteTemplate<'a> {
    title: &'a str,
    data_json: String,
    has_changes: bool,
}

impl World {
    /// Returns `index.html` and, if there is a `base` to compare with, `changes.html`.
    pub fn build_site(&self, base: Option<&Self>, title: &str) -> FileTexts {
        let changes = base.map(|base| Changes::between_worlds(base, self));
        // `<` occurs only in strings, where its escape keeps it from ending the script element.
        let data_json = data::build_site_data(self, changes.as_ref()).to_string().replace('<', "\\u003c");
        let index = SiteTemplate { title, data_json, has_changes: changes.is_some() };
        let mut files = FileTexts::from([("index.html".into(), format!("{index}\n"))]);
        files.extend(changes.map(|changes| ("changes.html".into(), changes.to_site_page())));
        files
    }
}
