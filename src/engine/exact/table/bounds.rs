//! The range in which a score is known to lie.

/// What is proven about a score: it lies between these, inclusive.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bounds {
    pub(crate) lower: i32,
    pub(crate) upper: i32,
}

impl Bounds {
    /// Wider than any score.
    pub(crate) const UNKNOWN: Self = Self {
        lower: -64,
        upper: 64,
    };

    /// What a search for `target` has proven by returning `value`.
    #[inline(always)]
    pub(crate) fn proven(value: i32, target: i32) -> Self {
        let Self { lower, upper } = Self::UNKNOWN;
        if value >= target {
            Self {
                lower: value,
                upper,
            }
        } else {
            Self {
                lower,
                upper: value,
            }
        }
    }

    #[inline(always)]
    pub(crate) fn exactly(score: i32) -> Self {
        Self {
            lower: score,
            upper: score,
        }
    }

    /// The narrowest bounds that follow from these and the `other` ones.
    #[inline(always)]
    pub(crate) fn merge(self, other: Self) -> Self {
        Self {
            lower: self.lower.max(other.lower),
            upper: self.upper.min(other.upper),
        }
    }

    /// What a search for `target` would return, if these bounds settle it.
    #[inline(always)]
    pub(crate) fn answer(self, target: i32) -> Option<i32> {
        if self.lower >= target {
            Some(self.lower)
        } else {
            (self.upper < target).then_some(self.upper)
        }
    }
}
