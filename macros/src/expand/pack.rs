//! Many boards at once.
//!
//! A call of `board` for each would compile more slowly than the unchecked matrices. So the columns
//! of many boards go into a byte string, which is one token, and one `const` loop rechecks them:
//!
//! ```text
//! let mut pack = blank_pack::<DynBoard, 2>();
//! fill_pack(&mut pack, const { &boards::<4, 2>(b"\x01\x03\0\x02\x02\0\x03\x01", …) }, [0, 1]);
//! ```
//!
//! There is one `fill_pack` for each size, or several for a size that has many boards.

use proc_macro2::{Literal, TokenStream, TokenTree};
use queens_board_core::__private::MAX_SIZE;
use quote::quote;

use crate::read::Pack;

/// rustc's `long_running_const_eval` lint counts the steps of each constant separately. One
/// constant can check this many queens without it.
const MAX_QUEENS_IN_A_CONSTANT: usize = MAX_SIZE;

/// An incremental build hashes a whole constant again for each reference into it, and a pack has
/// one for each board. Small constants keep that from taking quadratic time.
const MAX_BOARDS_IN_A_CONSTANT: usize = 256;

/// Boards of one size, to be expanded to an array of `ValidBoard`.
pub struct BoardArray {
    size: usize,
    count: usize,
    /// The low and the high byte of each column.
    low: Vec<u8>,
    high: Vec<u8>,
}

impl BoardArray {
    pub fn new(size: usize) -> Self {
        Self { size, count: 0, low: Vec::new(), high: Vec::new() }
    }

    pub fn push(&mut self, columns: &[u16]) {
        self.count += 1;
        for column in columns {
            let [low, high] = column.to_le_bytes();
            self.low.push(low);
            self.high.push(high);
        }
    }

    pub fn into_tokens(self, krate: &TokenTree) -> TokenStream {
        let Self { size, count, low, high } = self;
        let (low, high) = (Literal::byte_string(&low), Literal::byte_string(&high));
        quote!(#krate::__private::boards::<#size, #count>(#low, #high))
    }
}

/// The names of a pack's item type, and of the function in core's `constructors.rs` that fills one.
pub struct Names {
    item: TokenStream,
    fill: TokenStream,
}

impl Names {
    pub fn of_boards() -> Self {
        Self { item: quote!(DynBoard), fill: quote!(fill_pack) }
    }

    pub fn of_puzzles() -> Self {
        Self { item: quote!(DynPuzzle), fill: quote!(fill_puzzle_pack) }
    }

    /// An expression that has the type of such a pack, and no value.
    pub fn stand_in(&self, krate: &TokenTree, is_titled: bool) -> TokenStream {
        let item = &self.item;
        let item = if is_titled {
            quote!(#krate::__private::Titled<#krate::#item>)
        } else {
            quote!(#krate::#item)
        };
        quote!(#krate::__private::rejected::<&'static [#item]>())
    }
}

/// A static slice of the boards with these columns.
pub fn of_boards(krate: &TokenTree, Pack { items: boards, titles }: Pack<Vec<u16>>) -> TokenStream {
    let (names, size_at) = (Names::of_boards(), |position: usize| boards[position].len());
    let array = of_any(krate, &names, boards.len(), &size_at, &|size, positions| {
        let mut array = BoardArray::new(size);
        for &position in positions {
            array.push(&boards[position]);
        }
        array.into_tokens(krate)
    });
    static_slice(krate, array, titles)
}

/// A static slice of an array's items, each with its title if there are titles.
pub fn static_slice(
    krate: &TokenTree,
    mut array: TokenStream,
    titles: Option<Vec<String>>,
) -> TokenStream {
    if let Some(titles) = titles {
        // Outside a named constant, clippy would take a long array of titles for one on the stack.
        array = quote!({
            const TITLES: #krate::__private::Titles = &[#(#titles),*];
            #krate::__private::titled_pack(#array, TITLES)
        });
    }
    // Unlike a cast, a method gives the slice its type at once, whatever the caller expects.
    quote!(const { const { &#array }.as_slice() })
}

/// An array of `count` boards or puzzles.
///
/// `size_at` gives the size at each position, and `array` the expression for some positions of one
/// size.
pub fn of_any(
    krate: &TokenTree,
    Names { item, fill }: &Names,
    count: usize,
    size_at: &dyn Fn(usize) -> usize,
    array: &dyn Fn(usize, &[usize]) -> TokenStream,
) -> TokenStream {
    // Group the positions by size. std's sort would take longer to compile than the rest of this
    // file.
    let mut by_size: Vec<Vec<usize>> = Vec::new();
    for position in 0..count {
        let size = size_at(position);
        by_size.resize_with(by_size.len().max(size + 1), Vec::new);
        by_size[size].push(position);
    }
    let mut statements = TokenStream::new();
    for (size, same_size) in by_size.iter().enumerate() {
        let most = MAX_BOARDS_IN_A_CONSTANT.min(MAX_QUEENS_IN_A_CONSTANT / size.max(1));
        for positions in same_size.chunks(most) {
            let array = array(size, positions);
            statements.extend(quote! {
                #krate::__private::#fill(
                    &mut __queens_board_pack, const { &#array }, [#(#positions),*]
                );
            });
        }
    }
    quote!({
        let mut __queens_board_pack = #krate::__private::blank_pack::<#krate::#item, #count>();
        #statements
        __queens_board_pack
    })
}
