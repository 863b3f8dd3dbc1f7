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
    let sizes: Vec<_> = pack.iter().map(Vec::len).collect();
    let names = [quote!(DynBoard), quote!(blank_pack), quote!(shelve)];
    shelved(krate, names, &sizes, &|size, positions| {
        boards(krate, size, positions.iter().map(|&position| &pack[position]))
    })
}

/// A static slice of `item`s of these sizes. `array` gives those of one size, by their positions,
/// and the constructor `shelve` puts them into what the constructor `blank` made.
pub fn shelved(
    krate: &TokenTree,
    [item, blank, shelve]: [TokenStream; 3],
    sizes: &[usize],
    array: &dyn Fn(usize, &[usize]) -> TokenStream,
) -> TokenStream {
    let mut by_size: Vec<_> = (0..sizes.len()).collect();
    by_size.sort_by_key(|&position| sizes[position]);
    let mut shelves = TokenStream::new();
    for same_size in by_size.chunk_by(|&one, &other| sizes[one] == sizes[other]) {
        let size = sizes[same_size[0]];
        for positions in same_size.chunks(MAX_QUEENS_IN_A_CONSTANT / size) {
            let array = array(size, positions);
            shelves.extend(quote! {
                #krate::__private::#shelve(
                    &mut __queens_board_pack, const { &#array }, [#(#positions),*]
                );
            });
        }
    }
    let count = sizes.len();
    quote!(const {
        &{
            let mut __queens_board_pack = #krate::__private::#blank::<#count>();
            #shelves
            __queens_board_pack
        } as &[#krate::#item]
    })
}
