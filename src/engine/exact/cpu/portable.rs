//! One word at a time, on any processor.

use super::instructions::Cpu;
use crate::engine::exact::bits::Word;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Portable;

impl<W: Word> Cpu<W> for Portable {
    type Vector = W;
    const LANES: usize = 1;

    #[inline(always)]
    fn splat(self, word: W) -> W {
        word
    }

    #[inline(always)]
    fn load(self, words: &[W]) -> W {
        words[0]
    }

    #[inline(always)]
    fn store(self, vector: W, words: &mut [W]) {
        words[0] = vector;
    }
}
