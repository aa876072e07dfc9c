//! NARC, the Nintendo DS archive format, with unnamed members.

const MEMBER_ALIGNMENT: usize = 4;
const PADDING_BYTE: u8 = 0xff;

/// Builds a NARC archive.
#[derive(Clone, Debug, Default)]
pub struct NarcWriter {
    /// The start and end offset of each member in `data`.
    member_ranges: Vec<[u32; 2]>,
    data: Vec<u8>,
}

impl NarcWriter {
    /// Returns an archive with one member for each of `items`.
    pub fn encode_items<T>(items: impl IntoIterator<Item = T>, write_member: impl Fn(T, &mut Vec<u8>)) -> Vec<u8> {
        let mut writer = Self::default();
        for item in items {
            writer.add_member(|output| write_member(item, output));
        }
        writer.into_bytes()
    }

    /// Adds the bytes that `write_member` appends as a member. The buffer's length is a multiple of 4 when it is called.
    pub fn add_member(&mut self, write_member: impl FnOnce(&mut Vec<u8>)) {
        let start = self.data.len();
        write_member(&mut self.data);
        self.member_ranges.push([start as u32, self.data.len() as u32]);
        self.data.resize(self.data.len().next_multiple_of(MEMBER_ALIGNMENT), PADDING_BYTE);
    }

    /// Returns the archive.
    pub fn into_bytes(self) -> Vec<u8> {
        let member_count = self.member_ranges.len() as u32;
        let data_size = self.data.len() as u32;
        let encode_tag = |tag: &[u8; 4]| u32::from_le_bytes(*tag);
        let pack_u16_pair = |low: u32, high: u32| low | high << 16;
        // The byte order mark and version, the file size, then the header size and section count.
        let header = [
            encode_tag(b"NARC"),
            pack_u16_pair(0xfffe, 0x0100),
            52 + 8 * member_count + data_size,
            pack_u16_pair(16, 3),
        ];
        let allocation_header = [encode_tag(b"BTAF"), 12 + 8 * member_count, member_count];
        // The name table has only an empty root directory.
        let name_table = [encode_tag(b"BTNF"), 16, 4, pack_u16_pair(0, 1)];
        let data_header = [encode_tag(b"GMIF"), 8 + data_size];
        let words =
            [&header[..], &allocation_header, self.member_ranges.as_flattened(), &name_table, &data_header].concat();
        words.into_iter().flat_map(u32::to_le_bytes).chain(self.data).collect()
    }
}

/// Appends `values` in little-endian order.
pub fn write_u16_values(output: &mut Vec<u8>, values: impl IntoIterator<Item = u16>) {
    output.extend(values.into_iter().flat_map(u16::to_le_bytes));
}
