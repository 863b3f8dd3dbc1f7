//! What a reader of errors is told about one fault.

use alloc::{string::String, vec::Vec};

use crate::notation::fault::Origin;

/// One error, in words.
pub struct Complaint {
    /// Where it points.
    pub origin: Origin,
    /// What is wrong.
    pub message: String,
    /// The things to try, a sentence for each.
    pub advice: Vec<String>,
}
