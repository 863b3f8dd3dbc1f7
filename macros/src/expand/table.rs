//! Many boards at once. A call for each would cost more than the unchecked matrices, so the boards
//! of one size go into a byte string, which one `const` loop checks again.

use proc_macro2::{Literal, TokenStream, TokenTree};
use queens_board_core::__private::MAX_SIZE;
use quote::quote;

/// rustc's lint on long evaluations counts each constant apart. One may hold the largest board.
const MAX_QUEENS_IN_A_CONSTANT: usize = MAX_SIZE;

/// A `[ValidBoard<size>; _]` of the boards with these columns.
pub fn boards<T: Copy + Into<usize>>(
    krate: &TokenTree,
    size: usize,
    boards: impl ExactSizeIterator<Item = impl AsRef<[T]>>,
) -> TokenStream {
    let (size, count) = (Literal::usize_unsuffixed(size), Literal::usize_unsuffixed(boards.len()));
    let mut bytes = Vec::new();
    for columns in boards {
        for &column in columns.as_ref() {
            let [low, high, ..] = column.into().to_le_bytes();
            bytes.extend_from_slice(&[low, high]);
        }
    }
    let bytes = Literal::byte_string(&bytes);
    quote!(#krate::__private::boards::<#size, #count>(#bytes))
}

/// A `&'static [DynBoard]` of the boards with these columns, none of which is empty.
pub fn pack(krate: &TokenTree, pack: &[Vec<u16>]) -> TokenStream {
    let mut by_size: Vec<_> = (0..pack.len()).collect();
    by_size.sort_by_key(|&position| pack[position].len());
    let mut shelves = TokenStream::new();
    for same_size in by_size.chunk_by(|&one, &other| pack[one].len() == pack[other].len()) {
        let size = pack[same_size[0]].len();
        for positions in same_size.chunks(MAX_QUEENS_IN_A_CONSTANT / size) {
            let boards = boards(krate, size, positions.iter().map(|&position| &pack[position]));
            shelves.extend(quote! {
                #krate::__private::shelve(
                    &mut __queens_board_pack, const { &#boards }, [#(#positions),*]
                );
            });
        }
    }
    let count = pack.len();
    quote!(const {
        &{
            let mut __queens_board_pack = #krate::__private::blank_pack::<#count>();
            #shelves
            __queens_board_pack
        } as &[#krate::DynBoard]
    })
}
