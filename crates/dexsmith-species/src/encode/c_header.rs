//! A generated C header that defines one array.

/// The parts of a header around its array's rows. Nothing is escaped, so every part must be valid C.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ArrayHeader<'a> {
    /// The directory that the opening comment names as the header's source.
    pub source_directory: &'a str,
    /// The include guard, without `POKEPLATINUM_GENERATED_`.
    pub guard_suffix: &'a str,
    /// The paths to include.
    pub includes: &'a [&'a str],
    /// The code between the includes and the array.
    pub declarations: &'a str,
    /// The array's type and name, such as `u16 sEggMoves[]`.
    pub array_declarator: &'a str,
}

impl ArrayHeader<'_> {
    /// Returns the header with `rows` as the array's elements.
    pub fn encode_rows(&self, rows: impl IntoIterator<Item = impl AsRef<str>>) -> Vec<u8> {
        let Self { source_directory, guard_suffix, includes, declarations, array_declarator } = *self;
        let guard = format!("POKEPLATINUM_GENERATED_{guard_suffix}");
        let preamble = format!(
            "// Made by dexsmith from {source_directory}. Edits here will be lost.\n#ifndef {guard}\n#define {guard}\n"
        );
        let include_lines: String = includes.iter().map(|path| format!("#include \"{path}\"\n")).collect();
        let sections = [&preamble, &include_lines, declarations, &format!("static const {array_declarator} = {{\n")];
        let mut text = sections.into_iter().filter(|section| !section.is_empty()).collect::<Vec<_>>().join("\n");
        for row in rows {
            text.extend(["    ", row.as_ref(), ",\n"]);
        }
        (text + &format!("}};\n\n#endif // {guard}\n")).into_bytes()
    }
}
