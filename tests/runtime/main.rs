//! Everything that can be tested by calling the library, in one binary that links once.

#[path = "../support/drawings.rs"]
mod drawings;
#[path = "../support/notations.rs"]
mod notations;
#[path = "../support/one_line.rs"]
mod one_line;
#[path = "../support/oracle.rs"]
mod oracle;
#[path = "../support/packs.rs"]
mod packs;
#[path = "../support/slips.rs"]
mod slips;

mod advice;
mod blame;
mod blocked;
mod boards;
mod fixtures;
mod lenient;
mod levels;
mod macros;
mod matrices;
mod placements;
mod puzzles;
mod random;
mod random_puzzles;
mod rules;
mod serde;
mod shapes;
mod strict;
mod titles;
mod unannotated;
mod walls;
