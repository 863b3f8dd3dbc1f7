//! Small questions about tokens.
//!
//! syn reads only literals here. Parsing a `syn::Expr` is slower than compiling the plain matrix,
//! and overflows the stack on deep nesting. Nothing here recurses.

use proc_macro2::{Delimiter, Group, Ident, TokenStream, TokenTree};
use queens_board_core::__private::excerpt;
use syn::Lit;

use crate::error::{Error, Underline};

const INTEGER_SUFFIXES: [&str; 13] =
    ["", "u8", "u16", "u32", "u64", "u128", "usize", "i8", "i16", "i32", "i64", "i128", "isize"];

/// A longer number is rejected unread: no `usize` needs so many characters, and syn takes quadratic
/// time over them.
const MAX_NUMBER_LENGTH: usize = 100;

/// The tokens of a stream, with the invisible groups that `macro_rules!` adds opened up.
pub fn flatten(stream: TokenStream) -> Vec<TokenTree> {
    let mut flat = Vec::new();
    let (mut tokens, mut suspended) = (stream.into_iter(), Vec::new());
    loop {
        match tokens.next() {
            Some(TokenTree::Group(group)) if matches!(group.delimiter(), Delimiter::None) => {
                suspended.push(std::mem::replace(&mut tokens, group.stream().into_iter()));
            }
            Some(token) => flat.push(token),
            None => match suspended.pop() {
                Some(outer) => tokens = outer,
                None => return flat,
            },
        }
    }
}

pub fn is_punct(token: &TokenTree, character: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == character)
}

pub fn is_word(token: &TokenTree, word: &str) -> bool {
    matches!(token, TokenTree::Ident(ident) if ident == word)
}

pub fn is_comma(token: &TokenTree) -> bool {
    is_punct(token, ',')
}

pub fn is_semicolon(token: &TokenTree) -> bool {
    is_punct(token, ';')
}

/// What stands between commas.
pub fn items(tokens: &[TokenTree]) -> Vec<&[TokenTree]> {
    separated(tokens, is_comma)
}

/// Splits tokens at separators. A separator with nothing before it is returned as an item, so that
/// the caller reports it.
pub fn separated(tokens: &[TokenTree], is_separator: fn(&TokenTree) -> bool) -> Vec<&[TokenTree]> {
    let mut items = Vec::new();
    for item in tokens.split_inclusive(is_separator) {
        items.push(match item {
            [item @ .., last] if !item.is_empty() && is_separator(last) => item,
            _ => item,
        });
    }
    items
}

/// The two sides of `name = value`, or of `name: value`.
pub fn named(tokens: &[TokenTree]) -> Option<(&Ident, &[TokenTree])> {
    let [TokenTree::Ident(name), sign, value @ ..] = tokens else { return None };
    let is_path = value.first().is_some_and(|token| is_punct(token, ':'));
    (is_punct(sign, '=') || is_punct(sign, ':') && !is_path).then_some((name, value))
}

/// The brackets of the `[…]`, `&[…]` or `vec![…]` that the tokens start with, and what follows.
pub fn first_array(tokens: &[TokenTree]) -> Option<(&Group, &[TokenTree])> {
    let tokens = match tokens {
        [borrow, rest @ ..] if is_punct(borrow, '&') => rest,
        _ => tokens,
    };
    match tokens {
        [TokenTree::Group(array), rest @ ..] if array.delimiter() == Delimiter::Bracket => {
            Some((array, rest))
        }
        [name, bang, TokenTree::Group(array), rest @ ..]
            if is_word(name, "vec") && is_punct(bang, '!') =>
        {
            Some((array, rest))
        }
        _ => None,
    }
}

/// What is inside, if the tokens are one array.
pub fn inside_array(tokens: &[TokenTree]) -> Option<Vec<TokenTree>> {
    let (array, []) = first_array(tokens)? else { return None };
    Some(flatten(array.stream()))
}

/// The name and arguments of a call such as `env!(…)` or `::std::env!(…)`.
pub fn macro_call(tokens: &[TokenTree]) -> Option<(String, Vec<TokenTree>)> {
    let [path @ .., TokenTree::Ident(name), bang, TokenTree::Group(arguments)] = tokens else {
        return None;
    };
    let is_standard =
        path.iter().all(|token| matches!(&*token.to_string(), ":" | "std" | "core" | "alloc"));
    (is_standard && is_punct(bang, '!')).then(|| (name.to_string(), flatten(arguments.stream())))
}

fn literal(token: &TokenTree) -> Option<Lit> {
    let TokenTree::Literal(literal) = token else { return None };
    let text = literal.to_string();
    let is_long_number =
        matches!(text.as_bytes(), [b'0'..=b'9', ..]) && text.len() > MAX_NUMBER_LENGTH;
    if is_long_number { None } else { Some(Lit::new(literal.clone())) }
}

pub fn string(token: &TokenTree) -> Option<String> {
    match literal(token)? {
        Lit::Str(string) if string.suffix().is_empty() => Some(string.value()),
        _ => None,
    }
}

/// The value of the tokens, if they are one string literal.
pub fn lone_string(tokens: &[TokenTree]) -> Option<String> {
    if let [token] = tokens { string(token) } else { None }
}

/// The value of a lone character literal.
pub fn character(tokens: &[TokenTree]) -> Option<char> {
    let [token] = tokens else { return None };
    match literal(token)? {
        Lit::Char(character) if character.suffix().is_empty() => Some(character.value()),
        _ => None,
    }
}

/// The value of a lone integer literal that fits a `usize`.
pub fn integer(tokens: &[TokenTree]) -> Option<usize> {
    let [token @ TokenTree::Literal(text)] = tokens else { return None };
    // Plain digits are nearly every case, and need no help from syn.
    if let Ok(number) = text.to_string().parse() {
        return Some(number);
    }
    match literal(token)? {
        Lit::Int(int) if INTEGER_SUFFIXES.contains(&int.suffix()) => {
            int.base10_digits().parse().ok()
        }
        _ => None,
    }
}

/// "expected this, found that", with the tokens underlined.
pub fn expected(what: &str, tokens: &[TokenTree]) -> Error {
    let found = match tokens {
        [] => "nothing".into(),
        [TokenTree::Group(group)] => match group.delimiter() {
            Delimiter::Bracket => "`[…]`".into(),
            Delimiter::Brace => "`{…}`".into(),
            _ => "`(…)`".into(),
        },
        [token] => format!("`{}`", excerpt(&token.to_string())),
        [minus, number @ TokenTree::Literal(_)] if is_punct(minus, '-') => {
            format!("`-{}`", excerpt(&number.to_string()))
        }
        _ => "an expression".into(),
    };
    Error::new(Underline::of(tokens), &format!("expected {what}, found {found}"))
}

/// Like [`expected`], for part of a board. If the tokens name a variable, it also suggests the
/// `function` that checks one at run time.
pub fn expected_literal(what: &str, tokens: &[TokenTree], function: &str) -> Error {
    expected_or(what, tokens, &format!("; for a variable, use `{function}`"))
}

/// Like [`expected`], for the value of an option.
pub fn expected_value(what: &str, tokens: &[TokenTree]) -> Error {
    expected_or(what, tokens, ", so write out the value")
}

/// Adds help for what stands for a literal: a macro call, bytes, a letter for a digit, or a name.
fn expected_or(what: &str, tokens: &[TokenTree], for_a_name: &str) -> Error {
    let error = expected(what, tokens);
    if let Some((name, _)) = macro_call(tokens) {
        let name = excerpt(&name);
        error.help(&format!("a macro cannot expand another, so write out what `{name}!` gives"))
    } else if let Some(Lit::ByteStr(_) | Lit::Byte(_)) = tokens.last().and_then(literal) {
        error.help("remove the `b`, since the macro takes text and not bytes")
    } else if let [letter] = tokens
        && let Some(digit) = digit_like(letter)
    {
        error.help(&format!("this is a letter, so write the digit `{digit}` for each `{letter}`"))
    } else if may_use_a_variable(tokens) {
        error.help(&format!("a macro sees only literals{for_a_name}"))
    } else {
        error
    }
}

/// The digit that a letter looks like.
fn digit_like(token: &TokenTree) -> Option<char> {
    match token.to_string().as_str() {
        "O" => Some('0'),
        "l" => Some('1'),
        _ => None,
    }
}

/// Whether the tokens have a name in them, and are not a declaration such as `int board[] = …`.
fn may_use_a_variable(tokens: &[TokenTree]) -> bool {
    tokens.iter().any(|token| matches!(token, TokenTree::Ident(_)))
        && named(tokens).is_none()
        && !tokens.iter().any(|token| is_punct(token, '='))
}
