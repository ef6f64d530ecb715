//! Opening an exhibit: a saved page, a zip, the loose files of a hand-written one, or the site's own.

use gloo_file::{Blob, futures::read_as_bytes};
use leptos::prelude::*;
use patolli_present::{
    exhibit::{
        self, Draft, FILE, MOST_PICTURE_MB,
        package::{self, Bytes, MOST_PACKAGE_MB},
    },
    phrase,
    text::{self, Phrase},
};
use web_sys::File;

use super::{
    cards::PICTURE_SIDE,
    pictures,
    state::{Maker, Outcome},
};
use crate::platform::{exhibit as folder, files};

/// The draft is replaced only by an exhibit that could be read.
pub async fn files(maker: Maker, chosen: Vec<File>) -> Outcome {
    if chosen.iter().map(|file| file.size()).sum::<f64>() > (MOST_PACKAGE_MB << 20) as f64 {
        return Err(phrase!(MAKER_TOO_BIG, most = MOST_PACKAGE_MB));
    }
    let (mut loose, mut unpacked) = (Bytes::new(), Bytes::new());
    for file in chosen {
        let (name, bytes) =
            (file.name(), read_as_bytes(&file.into()).await.map_err(|_| text::FILE_UNREADABLE)?);
        if bytes.starts_with(b"PK") {
            unpacked.extend(package::from_zip(&bytes)?);
        } else if name.to_lowercase().contains(".htm") {
            unpacked.extend(package::from_page(&files::decode(&bytes)?)?);
        } else {
            loose.insert(name, bytes);
        }
    }
    unpacked.extend(loose);
    let main = main_file(&unpacked).ok_or(text::MAKER_NO_EXHIBIT)?.to_owned();
    let text = |name: &str| {
        find(&unpacked, if name == FILE { &main } else { name }).map(|bytes| files::decode(bytes))
    };
    if let Some(fault) = text(FILE).and_then(|text| exhibit::fault_of(FILE, text)) {
        return Err(fault);
    }
    let (mut draft, mut faults) = Draft::read(&text, maker.own());
    if draft.content == Default::default() {
        return Err(text::MAKER_NO_EXHIBIT.into());
    }
    faults.extend(take_pictures(maker, &mut draft, &unpacked).await);
    maker.replace(draft, text::MAKER_OPENED);
    Ok(faults)
}

/// The site's exhibit as a draft, if it has one.
pub async fn site(maker: Maker) -> Option<(Draft, Vec<Phrase>)> {
    folder::text(FILE)?.ok()?;
    let (mut draft, _) = Draft::read(&folder::text, maker.own());
    let mut fetched = Bytes::new();
    for name in draft.content.pictures() {
        fetched.extend(files::fetch(&folder::picture(name)).await.map(|bytes| (name.into(), bytes)));
    }
    let unread = take_pictures(maker, &mut draft, &fetched).await;
    let faults = maker.site.faults();
    Some((draft, if faults.is_empty() { unread } else { faults }))
}

/// A download may have become `exhibit (1).json`, or Notepad's `exhibit.json.txt`.
fn main_file(files: &Bytes) -> Option<&str> {
    let texts = files.keys().filter(|name| name.to_lowercase().contains(".json"));
    texts.min_by_key(|name| (*name != FILE, !name.to_lowercase().starts_with("exhibit"))).map(String::as_str)
}

/// Files that are chosen together have lost their folders, and on Windows their capitals never mattered.
fn find<'a>(files: &'a Bytes, path: &str) -> Option<&'a Vec<u8>> {
    let name = |path: &str| path.rsplit('/').next().unwrap_or_default().to_lowercase();
    files
        .get(path)
        .or_else(|| files.iter().find(|(other, _)| name(other) == name(path)).map(|(_, bytes)| bytes))
}

/// Gives the maker each picture that the draft names, and takes out the names of those that cannot be had.
async fn take_pictures(maker: Maker, draft: &mut Draft, files: &Bytes) -> Vec<Phrase> {
    let (content, mut faults) = (&mut draft.content, Vec::new());
    for place in content.cards.iter_mut().map(|card| &mut card.picture).chain([&mut content.logo]) {
        let Some(name) = place.take() else { continue };
        let media_type = match name.to_lowercase().rsplit('.').next() {
            Some("svg") => "image/svg+xml",
            Some("png") => "image/png",
            // A browser tells the other kinds apart by their bytes.
            _ => "image/jpeg",
        };
        let taken = match find(files, &name) {
            None => Err(phrase!(MAKER_PICTURE_ABSENT, file = name)),
            Some(bytes) if pictures::is_own(&name) && bytes.len() <= MOST_PICTURE_MB << 20 => {
                maker.pictures.write_value().insert(name.clone(), package::data_address(media_type, bytes));
                Ok(name)
            }
            Some(bytes) => {
                let picture = Blob::new_with_options(&bytes[..], Some(media_type));
                pictures::add(maker, &name, picture.as_ref(), PICTURE_SIDE).await
            }
        };
        *place = taken.map_err(|fault| faults.push(fault)).ok();
    }
    faults
}
