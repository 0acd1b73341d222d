//! The file that a compiler is given. A judge gets a source as pasted text, with no byte-order mark
//! and no bytes of another encoding.

use std::borrow::Cow;
use std::fs;
use std::io::Read;
use std::path::{self, Path, PathBuf};

use encoding_rs::{EUC_KR, UTF_8};

use super::java;
use crate::folder::no_room;
use crate::language::Staging;
use crate::{Error, Language, at};

const MAX_SOURCE: u64 = 16 << 20;

/// A student's text. Korean Windows saves it as CP949, and names in a source may be Korean too.
#[must_use]
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    if str::from_utf8(bytes).is_ok() { UTF_8 } else { EUC_KR }.decode(bytes).0
}

/// The text of a source file.
///
/// # Errors
/// If it cannot be read.
pub fn read_source(file: &Path) -> Result<String, Error> {
    Ok(decode(&read_bytes(file)?).into_owned())
}

fn read_bytes(file: &Path) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    let read = fs::File::open(file).and_then(|it| it.take(MAX_SOURCE).read_to_end(&mut bytes));
    read.map(|_| bytes).map_err(at(file))
}

/// Fills the build's `folder`, and returns the file to compile.
pub fn stage(language: &Language, file: &Path, folder: &Path) -> Result<PathBuf, Error> {
    for (name, text) in language.companions {
        fs::write(folder.join(name), text).map_err(no_room)?;
    }
    let bytes = read_bytes(file)?;
    let (text, is_unicode) = (decode(&bytes), !UTF_8.decode(&bytes).2);
    let name = match language.staging {
        Staging::InPlace if str::from_utf8(&bytes).is_ok() => {
            return path::absolute(file).map_err(at(file));
        }
        Staging::InPlace => file.file_name().unwrap_or_default().into(),
        Staging::Copy => Path::new("Main")
            .with_extension(file.extension().unwrap_or_default().to_ascii_lowercase()),
        Staging::JavaClass => (java::public_class(&text).unwrap_or("Main".into()) + ".java").into(),
    };
    let copy = match declared_coding(&text) {
        Some(line) if !is_unicode && !line.to_lowercase().contains("utf") => bytes.clone(),
        // The copy is UTF-8, so the declaration is no longer true.
        Some(line) => text.replacen(line, "#", 1).into(),
        None => text.as_bytes().into(),
    };
    fs::write(folder.join(&name), copy).map(|()| folder.join(name)).map_err(no_room)
}

/// The comment in which a Python source names its own encoding, as PEP 263 has it.
fn declared_coding(text: &str) -> Option<&str> {
    let mut comments = text.lines().take(2).filter(|line| line.trim_start().starts_with('#'));
    comments.find(|line| line.contains("coding:") || line.contains("coding="))
}
