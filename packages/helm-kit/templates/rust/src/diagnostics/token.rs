//! A new token for each run, left where only the owner's clients find it.

use serde_json::json;
use std::fs::{self, DirBuilder, OpenOptions};
use std::io::{Error, ErrorKind, Result, Write};
#[cfg(unix)]
use std::os::unix::fs::{DirBuilderExt, OpenOptionsExt};
use std::path::PathBuf;

pub fn generate() -> Result<String> {
    let mut bytes = [0; 32];
    getrandom::getrandom(&mut bytes)?;
    Ok(bytes.iter().map(|byte| format!("{byte:02x}")).collect())
}

/// `$INTERKIT_HOME/diag/<port>.json`, removed when this is dropped.
pub struct TokenFile(PathBuf);

impl TokenFile {
    pub fn write(port: u16, url: &str, token: &str) -> Result<Self> {
        let folder = interkit_home()?.join("diag");
        let path = folder.join(format!("{port}.json"));
        let (mut folders, mut file) = (DirBuilder::new(), OpenOptions::new());
        #[cfg(unix)]
        {
            folders.mode(0o700);
            file.mode(0o600);
        }
        folders.recursive(true).create(folder)?;
        // A file left by a killed run would keep its own permissions.
        fs::remove_file(&path).ok();
        let contents = json!({ "url": url, "token": token }).to_string();
        file.write(true).create_new(true).open(&path)?.write_all(contents.as_bytes())?;
        Ok(TokenFile(path))
    }
}

impl Drop for TokenFile {
    fn drop(&mut self) {
        fs::remove_file(&self.0).ok();
    }
}

fn interkit_home() -> Result<PathBuf> {
    let folder = |name| std::env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from);
    let home = folder("INTERKIT_HOME").unwrap_or_else(|| "~/.interkit".into());
    match home.strip_prefix("~") {
        Err(_) => Ok(home),
        Ok(below) => folder("HOME")
            .or_else(|| folder("USERPROFILE"))
            .map(|user| user.join(below))
            .ok_or_else(|| Error::new(ErrorKind::NotFound, "Set INTERKIT_HOME to a folder for the token.")),
    }
}
