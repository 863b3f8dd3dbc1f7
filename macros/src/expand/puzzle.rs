//! `queens_puzzle!` and `include_puzzles!`

mod prove;

use proc_macro2::{Literal, TokenStream, TokenTree};
use quote::quote;

use self::prove::{Proved, Prover};
use super::{
    checked_board, constant, include,
    pack::{self, BoardArray, Names},
};
use crate::{
    error::Result,
    read::{self, Pack, blocked, options::Options, tokens},
    which::Macro,
};

pub fn queens_puzzle(krate: &TokenTree, input: &[TokenTree]) -> Result<TokenStream> {
    let (mut board, options) = read::board(input, Macro::QueensPuzzle)?;
    let mut prover = Prover::new(&options)?;
    blocked::apply_list(&mut board, &options)?;
    let Proved { solution, given_rows, blocked } = prover.prove(&board)?;

    let solution = checked_board(krate, &solution);
    Ok(constant(quote!(#krate::__private::puzzle(#solution, #given_rows, [#(#blocked),*]))))
}

pub fn include_puzzles(krate: &TokenTree, input: &[TokenTree]) -> Result<TokenStream> {
    let (path, options) = Options::after_argument(input, Macro::IncludePuzzles)?;
    if let Some(list) = options.blocked_list() {
        let error = tokens::expected("a character such as `'#'`", list.value);
        return Err(error.help("draw each puzzle's blocked squares in the file").into());
    }
    let any_puzzles = Names::of_puzzles().stand_in(krate, options.settings.is_titled);
    include::with_file(krate, path, &any_puzzles, &|file| {
        let mut prover = Prover::new(&options)?;
        Ok(pack_of_puzzles(krate, read::pack(file, &options, |board| prover.prove(board))?))
    })
}

/// A static slice of puzzles, from byte strings that the `const` constructors check again.
fn pack_of_puzzles(
    krate: &TokenTree,
    Pack { items: puzzles, titles }: Pack<Proved>,
) -> TokenStream {
    let names = Names::of_puzzles();
    let size_at = |position: usize| puzzles[position].solution.len();
    let array = pack::of_any(krate, &names, puzzles.len(), &size_at, &|size, positions| {
        let (mut solutions, mut bytes) = (BoardArray::new(size), Vec::new());
        for &position in positions {
            let Proved { solution, given_rows, blocked } = &puzzles[position];
            solutions.push(solution);
            for row in blocked {
                bytes.extend_from_slice(&row.to_le_bytes());
            }
            bytes.extend_from_slice(&given_rows.to_le_bytes());
        }
        let solutions = solutions.into_tokens(krate);
        let bytes = Literal::byte_string(&bytes);
        quote!(#krate::__private::puzzles(const { #solutions }, #bytes))
    });
    pack::static_slice(krate, array, titles)
}
