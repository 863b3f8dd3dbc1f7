//! Many boards at once. A call for each would cost more than the unchecked matrices, so the boards
//! of one size go into byte strings, which one `const` loop checks again.

use proc_macro2::{Literal, TokenStream, TokenTree};
use queens_board_core::__private::MAX_SIZE;
use quote::quote;

/// rustc's lint on long evaluations counts each constant apart. One may hold the largest board.
const MAX_QUEENS_IN_A_CONSTANT: usize = MAX_SIZE;

/// An incremental build hashes a whole constant again for each reference into it.
const MAX_SHELF: usize = 256;

/// Boards of one size.
pub struct Table {
    size: usize,
    count: usize,
    /// The two bytes of each column.
    low: Vec<u8>,
    high: Vec<u8>,
}

impl Table {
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

    /// An array of `ValidBoard`.
    pub fn into_tokens(self, krate: &TokenTree) -> TokenStream {
        let Self { size, count, low, high } = self;
        let (low, high) = (Literal::byte_string(&low), Literal::byte_string(&high));
        quote!(#krate::__private::boards::<#size, #count>(#low, #high))
    }
}

/// A `&'static [DynBoard]` of the boards with these columns.
pub fn pack(krate: &TokenTree, pack: &[Vec<u16>]) -> TokenStream {
    let names = [quote!(DynBoard), quote!(blank_pack), quote!(shelve)];
    shelved(krate, &names, pack.len(), &|position| pack[position].len(), &|size, positions| {
        let mut table = Table::new(size);
        for &position in positions {
            table.push(&pack[position]);
        }
        table.into_tokens(krate)
    })
}

/// A static slice of `count` `item`s. `array` gives those of one size, by their positions, and the
/// constructor `shelve` puts them into what the constructor `blank` made.
pub fn shelved(
    krate: &TokenTree,
    [item, blank, shelve]: &[TokenStream; 3],
    count: usize,
    size_at: &dyn Fn(usize) -> usize,
    array: &dyn Fn(usize, &[usize]) -> TokenStream,
) -> TokenStream {
    // Buckets, because a sort would add more to every user's first build than all of this file.
    let mut by_size: Vec<Vec<usize>> = Vec::new();
    for position in 0..count {
        let size = size_at(position);
        while by_size.len() <= size {
            by_size.push(Vec::new());
        }
        by_size[size].push(position);
    }
    let mut shelves = TokenStream::new();
    for (size, same_size) in by_size.iter().enumerate() {
        for positions in same_size.chunks(MAX_SHELF.min(MAX_QUEENS_IN_A_CONSTANT / size.max(1))) {
            let array = array(size, positions);
            shelves.extend(quote! {
                #krate::__private::#shelve(
                    &mut __queens_board_pack, const { &#array }, [#(#positions),*]
                );
            });
        }
    }
    quote!(const {
        &{
            let mut __queens_board_pack = #krate::__private::#blank::<#count>();
            #shelves
            __queens_board_pack
        } as &[#krate::#item]
    })
}
