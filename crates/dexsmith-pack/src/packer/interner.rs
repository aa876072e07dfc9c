//! Adds names, text and lists to the tables, storing each distinct value once.

use std::collections::HashMap;

use zerocopy::{FromBytes, Immutable, IntoBytes};

use crate::{
    Id, LearnSource, ListRef, NameForms, Tables, TagId, TextRef,
    decode::TableBuilder,
    error::{DecodeErrorKind, DecodeResult, narrow_index},
    index::{IndexWriter, find_id_index},
    learnset::LearnSourceList,
    normalize_name,
};

pub(super) struct Interner {
    pub tables: Tables,
    index_writer: IndexWriter,
    texts: HashMap<String, TextRef>,
    /// The start in the list pool of each list, by its bytes.
    list_starts: HashMap<Vec<u8>, u32>,
    learn_source_list_indexes: HashMap<String, u16>,
    /// The ID index that is reserved for each kind and name. Such a name cannot be found until it is declared.
    reserved_indexes: HashMap<(usize, String), u16>,
}

impl Interner {
    pub fn new(tables: Tables) -> Self {
        Self {
            index_writer: IndexWriter::new(&tables.index),
            tables,
            texts: HashMap::new(),
            list_starts: HashMap::new(),
            learn_source_list_indexes: HashMap::new(),
            reserved_indexes: HashMap::new(),
        }
    }

    /// Creates an interner with no rows, in which each name of `id_source` gets the same ID when it is declared.
    pub fn with_reserved_ids(id_source: &Tables) -> DecodeResult<Self> {
        let mut interner = Self::new(Tables::default());
        for (kind, names) in id_source.names.iter().enumerate() {
            for (index, forms) in names.iter().enumerate() {
                let display_name = id_source.get_text(forms.display);
                let id_name = id_source.get_text(forms.id);
                if index > 0 {
                    // An implicit name is matched by its display form. Others are matched by ID, which is more stable.
                    interner.reserved_indexes.insert((kind, display_name.into()), narrow_index(index)?);
                    interner.reserved_indexes.entry((kind, id_name.into())).or_insert(narrow_index(index)?);
                }
                let copied_forms = NameForms {
                    display: interner.intern_text(display_name)?,
                    packed: interner.intern_text(id_source.get_text(forms.packed))?,
                    id: interner.intern_text(id_name)?,
                };
                interner.tables.names[kind].to_mut().push(copied_forms);
            }
        }
        Ok(interner)
    }

    /// Interns `name` and maps it to `id_index` in the name index, unless it already maps to an ID of `kind`.
    pub fn index_name(&mut self, kind: usize, name: &str, id_index: u16) -> DecodeResult<TextRef> {
        let text = self.intern_text(name)?;
        if !name.is_empty() && find_id_index(&self.tables.index, &self.tables.text, kind, name).is_none() {
            self.index_writer.insert_name(self.tables.index.to_mut(), kind, name, text.start.get(), id_index)?;
        }
        Ok(text)
    }

    /// Returns the ID of `name`, which is a new ID unless a form of the name has been declared.
    pub fn declare_name<I: Id>(&mut self, name: &str) -> DecodeResult<I> {
        // Writers put names into packed text, export text and JSON without escaping them.
        let is_forbidden = |character: char| character.is_control() || matches!(character, '|' | '"' | '\\');
        if name.trim().is_empty() || name.contains(is_forbidden) {
            return Err(DecodeErrorKind::InvalidName.into());
        }
        let id_name: String = normalize_name(name).collect();
        // Implicit names can differ by punctuation alone: `(OU)` is not `OU`.
        match self.tables.find_id::<I>(if I::IS_IMPLICIT { name } else { &id_name }) {
            Some(id) if I::IS_IMPLICIT || self.tables.get_text(self.tables.get_name_forms(id).id) == id_name => Ok(id),
            Some(id) => Err(DecodeErrorKind::AliasAsName(self.tables.get_display_name(id).into()).into()),
            None if id_name.is_empty() && !I::IS_IMPLICIT => Err(DecodeErrorKind::NameWithoutId.into()),
            None => self.add_name(name, &id_name),
        }
    }

    /// Declares a tag, whose `id_name` is not always derived from its `name`.
    pub fn declare_tag(&mut self, id_name: &str, name: &str) -> DecodeResult<()> {
        self.add_name::<TagId>(name, id_name).map(drop)
    }

    fn find_reserved_index<I: Id>(&self, name: &str, id_name: &str) -> Option<u16> {
        let key = if I::IS_IMPLICIT { name } else { id_name };
        let index = *self.reserved_indexes.get(&(I::KIND, key.into()))?;
        (!I::IS_IMPLICIT || self.tables.get_display_name(I::from_index(index)) == name).then_some(index)
    }

    fn add_name<I: Id>(&mut self, name: &str, id_name: &str) -> DecodeResult<I> {
        let index = match self.find_reserved_index::<I>(name, id_name) {
            Some(index) => index,
            None => narrow_index(self.tables.names[I::KIND].len().max(1))?,
        };
        let packed_name: String = name.chars().filter(char::is_ascii_alphanumeric).collect();
        let display = self.index_name(I::KIND, name, index)?;
        let forms = if I::IS_IMPLICIT && name.starts_with('(') {
            // The tier `(DUU)` is not the tier `DUU`, so it must not be found under that name.
            NameForms { display, packed: self.intern_text(&packed_name)?, id: self.intern_text(id_name)? }
        } else {
            let packed = self.index_name(I::KIND, &packed_name, index)?;
            NameForms { display, packed, id: self.index_name(I::KIND, id_name, index)? }
        };
        let names = self.tables.names[I::KIND].to_mut();
        names.resize(names.len().max(usize::from(index) + 1), NameForms::default());
        names[usize::from(index)] = forms;
        Ok(I::from_index(index))
    }
}

impl TableBuilder for Interner {
    fn resolve_id<I: Id>(&mut self, name: &str) -> DecodeResult<I> {
        if I::IS_IMPLICIT {
            return self.declare_name(name);
        }
        let id = self.tables.find_id(name).or_else(|| self.tables.find_id(&normalize_name(name).collect::<String>()));
        id.ok_or_else(|| DecodeErrorKind::UnknownName { noun: I::NOUN, name: name.into() }.into())
    }

    fn intern_text(&mut self, text: &str) -> DecodeResult<TextRef> {
        if let Some(&interned_text) = self.texts.get(text) {
            return Ok(interned_text);
        }
        let pack_text = self.tables.text.to_mut();
        let start: u32 = narrow_index(pack_text.len())?;
        let end: u32 = narrow_index(pack_text.len() + text.len())?;
        pack_text.push_str(text);
        let interned_text = TextRef { start: start.into(), end: end.into() };
        self.texts.insert(text.into(), interned_text);
        Ok(interned_text)
    }

    fn intern_list<T: IntoBytes + Immutable>(&mut self, values: &[T]) -> DecodeResult<ListRef<T>> {
        let pool = self.tables.list_pool.to_mut();
        let pool_length = narrow_index(pool.len())?;
        let start = *self.list_starts.entry(values.as_bytes().into()).or_insert_with(|| {
            pool.extend(values.as_bytes().as_chunks().0.iter().map(|&bytes| u16::from_ne_bytes(bytes)));
            pool_length
        });
        Ok(ListRef::new(start, narrow_index(values.len())?))
    }

    fn intern_learn_sources(&mut self, text: &str) -> DecodeResult<u16> {
        if let Some(&index) = self.learn_source_list_indexes.get(text) {
            return Ok(index);
        }
        let sources = text
            .split_whitespace()
            .map(|source| {
                LearnSource::parse_notation(source).ok_or_else(|| DecodeErrorKind::InvalidLearnSource(source.into()))
            })
            .collect::<Result<Vec<_>, _>>()?;
        let source_list = LearnSourceList::new(self.intern_list(&sources)?, &sources);
        let index = narrow_index(self.tables.learn_source_lists.len())?;
        self.tables.learn_source_lists.to_mut().push(source_list);
        self.learn_source_list_indexes.insert(text.into(), index);
        Ok(index)
    }

    fn get_list<T: FromBytes + Immutable>(&self, list: ListRef<T>) -> &[T] {
        self.tables.get_list(list)
    }
}
