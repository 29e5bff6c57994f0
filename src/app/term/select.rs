//! Waits for something to read. It uses `select`, since `poll` fails on macOS's `/dev/tty`.
#![allow(unsafe_code)]

use std::os::fd::{AsRawFd, BorrowedFd};
use std::time::Duration;

use rustix::event::{FdSetElement, FdSetIter, fd_set_insert, fd_set_num_elements, select};
use rustix::io::Errno;

/// macOS refuses a wait of more than three years.
const LONGEST_WAIT: Duration = Duration::from_secs(24 * 60 * 60);

/// Which of `files` can be read, as soon as any can or `time` has passed.
pub(super) fn readable<const N: usize>(
    files: [BorrowedFd; N],
    time: Option<Duration>,
) -> Result<[bool; N], Errno> {
    let numbers = files.map(|file| file.as_raw_fd());
    let bound = numbers.into_iter().max().unwrap_or(0) + 1;
    let mut set = vec![FdSetElement::default(); fd_set_num_elements(N, bound)];
    for number in numbers {
        fd_set_insert(&mut set, number);
    }
    let time = time.and_then(|time| time.min(LONGEST_WAIT).try_into().ok());
    // SAFETY: the files in the set are borrowed, so they are open.
    unsafe { select(bound, Some(&mut set), None, None, time.as_ref()) }?;
    Ok(numbers.map(|number| FdSetIter::new(&set).any(|ready| ready == number)))
}

#[cfg(test)]
mod tests {
    use std::io::Write;
    use std::os::fd::AsFd;

    use super::*;

    #[test]
    fn only_a_file_with_data_or_at_its_end_is_readable() {
        let [(idle, _open), (fed, mut feeder), (ended, closer)] =
            [(); 3].map(|()| std::io::pipe().unwrap());
        let files = [idle.as_fd(), fed.as_fd(), ended.as_fd()];
        assert_eq!(readable(files, Some(Duration::ZERO)), Ok([false; 3]));
        feeder.write_all(b"4").unwrap();
        assert_eq!(readable(files, None), Ok([false, true, false]));
        drop(closer);
        let files = [idle.as_fd(), ended.as_fd()];
        assert_eq!(readable(files, Some(Duration::MAX)), Ok([false, true]));
    }
}
