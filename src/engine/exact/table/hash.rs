//! From keys to buckets.

/// Scatters keys, one to one. A product's top bytes are the best mixed, so they become the lowest.
#[inline(always)]
pub(super) fn scatter(key: u64) -> u64 {
    key.wrapping_mul(0x9e37_79b9_7f4a_7c15).swap_bytes()
}

#[inline(always)]
pub(super) fn wide_hash(key: u128) -> u64 {
    scatter(scatter((key >> 64) as u64) ^ key as u64)
}
