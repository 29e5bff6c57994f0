//! Memory for the transposition tables: as much of what was asked for as the system will give.
#![allow(unsafe_code)]

use memmap2::{MmapMut, MmapRaw};
use std::io;
use std::sync::atomic::AtomicU64;

/// What is left for the rest of the program, which cannot go on if an allocation fails.
const SPARE_BYTES: usize = 16 << 20;

/// Words that start as zero. A page costs nothing until it is touched.
pub(super) struct Memory(MmapRaw);

impl Memory {
    /// Up to `bytes` in whole `unit`s, and at least one unit. Each refusal halves the request.
    pub(super) fn reserve(bytes: usize, unit: usize) -> io::Result<Self> {
        let mut units = (bytes / unit).max(1);
        let map = loop {
            match MmapMut::map_anon(units * unit) {
                Ok(map) if units == 1 || has_room() => break map,
                Err(error) if units == 1 => return Err(error),
                _ => units /= 2,
            }
        };
        // Only a matter of speed, so a refusal is no error.
        #[cfg(target_os = "linux")]
        let _ = map.advise(memmap2::Advice::HugePage);
        Ok(Self(map.into()))
    }

    #[inline(always)]
    pub(super) fn words(&self) -> &[AtomicU64] {
        let count = self.0.len() / size_of::<AtomicU64>();
        // SAFETY: the map is page-aligned, holds `count` words and lives as long as `self`. Any
        // bits are a valid word, and while `self` is shared only these atomics reach it.
        unsafe { std::slice::from_raw_parts(self.0.as_mut_ptr().cast(), count) }
    }

    /// The memory as plain bytes, for a thread that has sole access to it.
    #[inline(always)]
    pub(super) fn bytes_mut(&mut self) -> &mut [u8] {
        // SAFETY: the map lives as long as `self`, and nothing else borrows it meanwhile.
        unsafe { std::slice::from_raw_parts_mut(self.0.as_mut_ptr(), self.0.len()) }
    }
}

/// Whether the process is still well short of its limit on memory.
pub(super) fn has_room() -> bool {
    MmapMut::map_anon(SPARE_BYTES).is_ok()
}

/// The memory of the machine, or of the container that the program runs in.
///
/// Unix promises more memory than it has, and kills a process that then uses it.
#[cfg(unix)]
pub(super) fn machine_bytes() -> Option<u64> {
    const CONTAINER_LIMITS: [&str; 2] = [
        "/sys/fs/cgroup/memory.max",
        "/sys/fs/cgroup/memory/memory.limit_in_bytes",
    ];
    // SAFETY: `sysconf` takes no pointers, and answers a name that it does not know with -1.
    let setting = |name| u64::try_from(unsafe { libc::sysconf(name) }).ok();
    let installed = setting(libc::_SC_PHYS_PAGES)? * setting(libc::_SC_PAGESIZE)?;
    let read = |path| std::fs::read_to_string(path).ok()?.trim().parse().ok();
    let limits = CONTAINER_LIMITS.into_iter().filter_map(read);
    Some(limits.fold(installed, u64::min))
}

/// The memory of the machine.
#[cfg(windows)]
pub(super) fn machine_bytes() -> Option<u64> {
    use windows_sys::Win32::System::SystemInformation::{GlobalMemoryStatusEx, MEMORYSTATUSEX};

    let mut status = MEMORYSTATUSEX {
        dwLength: size_of::<MEMORYSTATUSEX>() as u32,
        ..Default::default()
    };
    // SAFETY: the pointer is to a local of the right type, which states its own size.
    (unsafe { GlobalMemoryStatusEx(&mut status) } != 0).then_some(status.ullTotalPhys)
}

#[cfg(not(any(unix, windows)))]
pub(super) fn machine_bytes() -> Option<u64> {
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn gives_what_is_asked_for_in_whole_units_or_else_less() {
        let bytes = |asked| size_of_val(Memory::reserve(asked, 1 << 20).unwrap().words());
        assert_eq!([0, (7 << 20) + 5].map(bytes), [1 << 20, 7 << 20]);
        assert!((1 << 20..usize::MAX / 4).contains(&bytes(usize::MAX / 2)));
    }
}
