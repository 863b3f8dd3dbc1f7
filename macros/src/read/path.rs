//! The path that an include macro is given: a string, or `concat!`, `env!` and `stringify!` of
//! literals. Stable Rust cannot expand a macro for another, so these three are worked out here.

use std::{
    env,
    path::{self, Path, PathBuf},
};

use proc_macro2::{Span, TokenTree};
use queens_board_core::__private::excerpt;

use super::tokens;
use crate::error::{Error, Underline};

pub struct WrittenPath {
    pub text: String,
    pub underline: Underline,
    /// The environment variables that went into it.
    pub variables: Vec<String>,
    /// The span of its first literal, whose file a relative path starts from. `Span::call_site`
    /// would give the wrapper macro's file, in the `queens-board` crate.
    anchor: Option<Span>,
}

impl WrittenPath {
    pub fn parse(input: &[TokenTree]) -> Result<Self, Error> {
        let underline = Underline::of(input);
        let mut path = Self { text: String::new(), underline, variables: Vec::new(), anchor: None };
        let mut pending = vec![input.to_vec()];
        while let Some(part) = pending.pop() {
            let (name, arguments) = tokens::macro_call(&part).unwrap_or_default();
            match (name.as_str(), &tokens::items(&arguments)[..]) {
                ("concat", mut parts) => {
                    while let [before @ .., last] = parts {
                        pending.push(last.to_vec());
                        parts = before;
                    }
                }
                ("env", [variable] | [variable, _]) => path.push_variable(variable)?,
                ("stringify", [[word]]) => path.push(&word.to_string(), word),
                _ => path.push(&literal(&part)?, &part[0]),
            }
        }
        Ok(path)
    }

    fn push(&mut self, text: &str, token: &TokenTree) {
        self.text += text;
        self.anchor.get_or_insert(token.span());
    }

    fn push_variable(&mut self, input: &[TokenTree]) -> Result<(), Error> {
        let Some(name) = tokens::lone_string(input) else {
            return Err(tokens::expected("a variable's name in a string literal", input));
        };
        let value = env::var(&name).map_err(|cause| {
            let cause = if cause == env::VarError::NotPresent { "set" } else { "Unicode" };
            let message = format!("the environment variable `{}` is not {cause}", excerpt(&name));
            let error = Error::new(Underline::of(input), &message);
            if name == "OUT_DIR" { error.help("add a build script, `build.rs`") } else { error }
        })?;
        self.push(&value, &input[0]);
        self.variables.push(name);
        Ok(())
    }

    /// The absolute path, or `None` in an editor that does not say which file is calling.
    pub fn locate(&self) -> Result<Option<PathBuf>, Error> {
        let written = Path::new(&self.text);
        if written.is_absolute() {
            return Ok(Some(written.into()));
        }
        let Some(anchor) = self.anchor else {
            return Err(Error::new(self.underline, "the path is empty"));
        };
        // `unwrap` gives the compiler's own span. proc-macro2 can name a span's file only with a
        // feature that would slow down every macro in the user's build.
        if !proc_macro::is_available() || anchor.unwrap().file().is_empty() {
            return Ok(None);
        }
        if let Some(source) = anchor.unwrap().local_file()
            && let Some(folder) = source.parent()
            && let Ok(path) = path::absolute(folder.join(written))
        {
            return Ok(Some(path));
        }
        Err(Error::new(self.underline, "cannot find the source file that this path is relative to")
            .note("`--remap-path-prefix` hides where another crate's sources are")
            .help("write the path in the calling crate, or make it absolute"))
    }
}

/// What `concat!` makes of a literal.
fn literal(part: &[TokenTree]) -> Result<String, Error> {
    match (tokens::lone_string(part), tokens::character(part), tokens::integer(part)) {
        (Some(string), ..) => Ok(string),
        (_, Some(character), _) => Ok(character.into()),
        (.., Some(number)) => Ok(number.to_string()),
        _ => Err(tokens::expected("a path in a string literal", part)
            .help("write the path out, or build it from literals with `concat!` and `env!`")),
    }
}
