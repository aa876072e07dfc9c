//! Compiles a fixture and inspects the result.

use std::collections::BTreeMap;

use dexsmith_species::{Build, compile};
use serde_json::Value;

use crate::fixture::{CheckoutFixture, MOSSLING_PATH};

impl CheckoutFixture {
    pub fn describe_result(&self) -> String {
        describe_build(&compile(&self.0))
    }

    pub fn build_outputs(&self) -> OutputFiles {
        let build = compile(&self.0);
        let description = describe_build(&build);
        OutputFiles(build.outputs.expect(&description).into_iter().map(|output| (output.name, output.bytes)).collect())
    }
}

/// Returns one line for each diagnostic, then `succeeded` or `failed`.
pub fn describe_build<T>(build: &Build<T>) -> String {
    let messages: String = build.reports.iter().map(ToString::to_string).collect();
    messages.replace("res/pokemon/", "") + if build.outputs.is_some() { "succeeded" } else { "failed" }
}

pub fn edit_mossling(old_text: &str, new_text: &str) -> CheckoutFixture {
    CheckoutFixture::new().replace_text(MOSSLING_PATH, old_text, new_text)
}

#[derive(Debug, PartialEq)]
pub struct OutputFiles(pub BTreeMap<String, Vec<u8>>);

impl OutputFiles {
    pub fn get_text(&self, file_name: &str) -> &str {
        str::from_utf8(&self.0[file_name]).unwrap()
    }

    pub fn get_message(&self, bank_name: &str, message_index: usize) -> Value {
        let bank: Value = serde_json::from_str(self.get_text(&format!("{bank_name}.json"))).unwrap();
        bank["messages"][message_index]["en_US"].clone()
    }

    pub fn get_member(&self, archive_name: &str, member_index: usize) -> &[u8] {
        let bytes = &self.0[&format!("{archive_name}.narc")];
        let read_u32 = |offset: usize| u32::from_le_bytes(bytes[offset..offset + 4].try_into().unwrap()) as usize;
        let member_count = read_u32(24);
        assert!(member_index < member_count);
        &bytes[52 + 8 * member_count..][read_u32(28 + 8 * member_index)..read_u32(32 + 8 * member_index)]
    }

    pub fn get_u16_values(&self, archive_name: &str, member_index: usize) -> Vec<u16> {
        self.get_member(archive_name, member_index).as_chunks().0.iter().map(|&pair| u16::from_le_bytes(pair)).collect()
    }

    pub fn list_changed_names(&self, baseline: &Self) -> Vec<&str> {
        self.0.iter().filter(|(name, bytes)| baseline.0[*name] != **bytes).map(|(name, _)| name.as_str()).collect()
    }
}
