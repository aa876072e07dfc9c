//! The ChaCha20 keystream.

use orion::hazardous::stream::chacha20::ChaCha20;

/// Returns the first `LENGTH` bytes of the keystream.
///
/// Each RNG call needs one block with a new key. For that, the scalar code of `orion` is faster than the SIMD code of
/// other libraries, which is optimized for long streams.
#[inline]
pub fn generate_keystream<const LENGTH: usize>(key: &[u8; 32], nonce: &[u8; 12]) -> [u8; LENGTH] {
    let mut bytes = [0; LENGTH];
    // This fails only past the end of the stream, at 256 GiB.
    let _ = ChaCha20::new(&(*key).into(), &(*nonce).into()).xor_keystream_into(&mut bytes);
    bytes
}
