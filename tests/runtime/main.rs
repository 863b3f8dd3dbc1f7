//! Everything that can be tested by calling the library, in one binary that links once.

#[path = "../support/drawings.rs"]
mod drawings;
#[path = "../support/notations.rs"]
mod notations;
#[path = "../support/oracle.rs"]
mod oracle;
#[path = "../support/packs.rs"]
mod packs;

mod blocked;
mod boards;
mod fixtures;
mod levels;
mod macros;
mod matrices;
mod placements;
mod puzzles;
mod random;
mod random_puzzles;
mod rules;
mod serde;
mod strict;
mod text;
mod text_edges;
mod text_errors;
mod text_kinds;
mod text_lines;
mod text_packs;
mod text_properties;
mod text_slips;
