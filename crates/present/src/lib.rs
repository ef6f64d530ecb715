//! How Patolli looks and reads. Everything here turns a game into something to show, and changes nothing.
//!
//! Each module uses only those before it: [`text`], [`exhibit`], [`spreadsheet`], [`layout`], [`scene`], [`numbers`],
//! [`art`], [`words`], [`sound`], [`script`], [`tap`], [`practice`] and [`shell`].

#![warn(missing_docs)]

pub mod art;
pub mod exhibit;
pub mod layout;
pub mod numbers;
pub mod practice;
pub mod scene;
pub mod script;
pub mod shell;
pub mod sound;
pub mod spreadsheet;
pub mod tap;
pub mod text;
pub mod words;

fn join(items: &mut dyn Iterator<Item = String>, separator: &str) -> String {
    items.collect::<Vec<_>>().join(separator)
}
