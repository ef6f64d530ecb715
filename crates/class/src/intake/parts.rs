//! Opening saved mail, zips and markup, to get at the text inside.

use std::io::{Cursor, Read};

use mail_parser::{
    Message, MessageParser, PartType, decoders::html::html_to_text, mailbox::mbox::MessageIterator,
};
use patolli_present::text::{self, Msg};
use zip::ZipArchive;

/// How files begin that hold no text to search, and what to do with each kind.
const UNREAD_KINDS: [(&[u8], Msg); 5] = [
    (b"%PDF", text::TEACH_IS_PDF),
    (b"\xd0\xcf\x11\xe0", text::TEACH_IS_OLD_OFFICE),
    (b"\x89PNG", text::TEACH_IS_PICTURE),
    (b"\xff\xd8\xff", text::TEACH_IS_PICTURE),
    (b"GIF8", text::TEACH_IS_PICTURE),
];
/// The ends of a paragraph or a cell in HTML, Word, Excel and OpenDocument.
const BLOCK_ENDS: [&str; 7] = ["</div>", "</td>", "</li>", "</w:p>", "</si>", "</is>", "</text:p>"];

/// One piece of a file that holds several.
pub enum Part {
    Text(String),
    File(Vec<u8>),
}

/// What to do with a file of a kind that is not read.
pub fn advice_on(bytes: &[u8]) -> Option<Msg> {
    UNREAD_KINDS.iter().find(|(start, _)| bytes.starts_with(start)).map(|(_, advice)| *advice)
}

/// The bodies and attachments of a saved message or a mailbox, if that is what this is.
pub fn of_mail(bytes: &[u8]) -> Option<Vec<Part>> {
    let first_word = bytes.split(|byte| *byte == b' ').next()?;
    let messages: Vec<Vec<u8>> = match first_word {
        b"From" => {
            MessageIterator::new(Cursor::new(bytes)).flatten().map(|mail| mail.unwrap_contents()).collect()
        }
        [name @ .., b':'] if name.iter().all(|byte| byte.is_ascii_alphanumeric() || *byte == b'-') => {
            vec![bytes.to_vec()]
        }
        _ => return None,
    };
    let messages: Vec<Message> =
        messages.iter().filter_map(|raw| MessageParser::default().parse(raw)).collect();
    // Text copied from a mail program may begin with "From:" too, but it has no encoding to undo.
    let is_encoded = |message: &Message| {
        ["MIME-Version", "Content-Type", "Content-Transfer-Encoding"]
            .iter()
            .any(|name| message.header(*name).is_some())
    };
    messages.iter().any(is_encoded).then(|| messages.iter().flat_map(of_message).collect())
}

fn of_message(message: &Message) -> Vec<Part> {
    let mut parts = Vec::from_iter(message.subject().map(|subject| Part::Text(subject.into())));
    for part in &message.parts {
        match &part.body {
            PartType::Text(text) => parts.push(Part::Text(text.to_string())),
            PartType::Html(markup) => parts.push(Part::Text(of_markup(markup))),
            // A picture in the body is most often a signature's logo.
            PartType::InlineBinary(bytes) if advice_on(bytes) == Some(text::TEACH_IS_PICTURE) => {}
            PartType::Binary(bytes) | PartType::InlineBinary(bytes) => parts.push(Part::File(bytes.to_vec())),
            PartType::Message(forwarded) => parts.extend(of_message(forwarded)),
            PartType::Multipart(_) => {}
        }
    }
    parts
}

pub fn is_zip(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

/// The files in a zip, or the text of a document or spreadsheet, which are zips too. It stops after `most` bytes.
pub fn of_zip(bytes: &[u8], mut most: usize) -> Option<Vec<Part>> {
    let mut zip = ZipArchive::new(Cursor::new(bytes)).ok()?;
    let is_document =
        ["[Content_Types].xml", "mimetype"].iter().any(|name| zip.index_for_name(name).is_some());
    let mut parts = Vec::new();
    for index in 0..zip.len() {
        let (file, mut bytes) = (zip.by_index(index).ok()?, Vec::new());
        let name = file.name().unwrap_or_default().into_owned();
        let is_wanted = match is_document {
            true => name.ends_with(".xml") || name.ends_with(".rels"),
            false => !name.starts_with("__MACOSX") && !name.ends_with(".DS_Store"),
        };
        if is_wanted {
            most -= file.take(most as u64).read_to_end(&mut bytes).ok()?;
            parts.push(Part::File(bytes));
        }
    }
    Some(parts)
}

pub fn is_markup(text: &str) -> bool {
    text.trim_start().starts_with('<') && (text.contains("</") || text.contains("/>"))
}

/// The links in some HTML or XML, which may lie behind other words, and then its text.
pub fn of_markup(markup: &str) -> String {
    let tags = markup.split('<').filter_map(|tag| Some(tag.split_once('>')?.0));
    let values = tags.flat_map(|tag| tag.split(['"', '\'']).skip(1).step_by(2));
    let links = values.filter(|value| value.contains("patolli1") || value.contains("turns"));
    // Word keeps a link's fragment apart, without its `#`.
    let links: String = links.map(|link| format!("#{link}\n")).collect();
    links
        + &html_to_text(&BLOCK_ENDS.iter().fold(markup.to_owned(), |markup, end| markup.replace(end, "<br>")))
}
