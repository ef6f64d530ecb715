//! A folder held in memory, so that nothing is written until the whole site is known.

use anyhow::{Context, Result};
use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};
use std::{collections::BTreeMap, fs, path::Path};

/// Contents by relative path, in name order.
#[derive(Clone, Default)]
pub struct Files(BTreeMap<String, Vec<u8>>);

impl Files {
    /// Everything under a folder but hidden files, which many hosts refuse to serve.
    pub fn read(folder: &Path) -> Result<Self> {
        let mut files = Self::default();
        for entry in fs::read_dir(folder).with_context(|| format!("cannot list {}", folder.display()))? {
            let entry = entry?;
            let name = entry.file_name().to_string_lossy().into_owned();
            if name.starts_with('.') {
                continue;
            }
            if entry.path().is_dir() {
                files.add_all(&format!("{name}/"), Self::read(&entry.path())?);
            } else {
                files.add(name, read(&entry.path())?);
            }
        }
        Ok(files)
    }

    pub fn write(&self, folder: &Path) -> Result<()> {
        for (name, bytes) in self.iter() {
            let path = folder.join(name);
            fs::create_dir_all(path.parent().unwrap_or(folder))?;
            fs::write(&path, bytes).with_context(|| format!("cannot write {}", path.display()))?;
        }
        Ok(())
    }

    pub fn add(&mut self, name: impl Into<String>, bytes: impl Into<Vec<u8>>) {
        self.0.insert(name.into(), bytes.into());
    }

    pub fn add_all(&mut self, prefix: &str, files: Self) {
        self.0.extend(files.0.into_iter().map(|(name, bytes)| (format!("{prefix}{name}"), bytes)));
    }

    pub fn bytes(&self, name: &str) -> Result<&[u8]> {
        self.0.get(name).map(Vec::as_slice).with_context(|| format!("{name} is missing"))
    }

    pub fn text(&self, name: &str) -> Result<&str> {
        str::from_utf8(self.bytes(name)?).with_context(|| format!("{name} is not UTF-8"))
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &[u8])> {
        self.0.iter().map(|(name, bytes)| (name.as_str(), bytes.as_slice()))
    }

    /// Changes whenever a name or a byte does.
    pub fn digest(&self) -> String {
        let listing: String =
            self.iter().map(|(name, bytes)| format!("{name} {}\n", sha256(bytes))).collect();
        short_digest(listing.as_bytes())
    }
}

pub fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

pub fn base64(bytes: &[u8]) -> String {
    BASE64_STANDARD.encode(bytes)
}

/// In base64, as a Content-Security-Policy writes it.
pub fn sha256(bytes: &[u8]) -> String {
    base64(&Sha256::digest(bytes))
}

/// Sixteen hexadecimal digits, for names.
pub fn short_digest(bytes: &[u8]) -> String {
    Sha256::digest(bytes)[..8].iter().map(|byte| format!("{byte:02x}")).collect()
}

/// What `public/boot.js` can work out where there is no `crypto.subtle`.
pub fn checksum(bytes: &[u8]) -> u32 {
    bytes.iter().fold(0, |sum: u32, byte| sum.wrapping_mul(31).wrapping_add(u32::from(*byte)))
}
