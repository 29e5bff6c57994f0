//! Connect Four, its variants and an exact solver.
