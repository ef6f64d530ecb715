//! A table as an Office Open XML workbook, whose cells say for themselves whether they are numbers or text.

use crc::{CRC_32_ISO_HDLC, Crc, NoTable};

use super::{TEXT_MARK, is_number};

const XML: &str = r#"<?xml version="1.0" encoding="UTF-8" standalone="yes"?>"#;
const SCHEMAS: &str = "http://schemas.openxmlformats.org";
const MEDIA_TYPES: &str = "application/vnd.openxmlformats-officedocument.spreadsheetml";
/// In characters.
const COLUMN_WIDTHS: (usize, usize) = (8, 40);

/// Rows as an `.xlsx` file of one sheet, whose first row stays in view. No cell of it is ever a formula.
pub fn xlsx(rows: &[Vec<String>]) -> Vec<u8> {
    let relation = |kind: &str, target: &str| {
        format!(
            r#"<Relationships xmlns="{SCHEMAS}/package/2006/relationships"><Relationship Id="rId1" Type="{SCHEMAS}/officeDocument/2006/relationships/{kind}" Target="{target}"/></Relationships>"#
        )
    };
    let types = format!(
        r#"<Types xmlns="{SCHEMAS}/package/2006/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/><Default Extension="xml" ContentType="application/xml"/><Override PartName="/xl/workbook.xml" ContentType="{MEDIA_TYPES}.sheet.main+xml"/><Override PartName="/xl/worksheets/sheet1.xml" ContentType="{MEDIA_TYPES}.worksheet+xml"/></Types>"#
    );
    let workbook = format!(
        r#"<workbook xmlns="{SCHEMAS}/spreadsheetml/2006/main" xmlns:r="{SCHEMAS}/officeDocument/2006/relationships"><bookViews><workbookView/></bookViews><sheets><sheet name="Patolli" sheetId="1" r:id="rId1"/></sheets></workbook>"#
    );
    let parts = [
        ("[Content_Types].xml", types),
        ("_rels/.rels", relation("officeDocument", "xl/workbook.xml")),
        ("xl/workbook.xml", workbook),
        ("xl/_rels/workbook.xml.rels", relation("worksheet", "worksheets/sheet1.xml")),
        ("xl/worksheets/sheet1.xml", sheet(rows)),
    ];
    zip(&parts.map(|(name, part)| (name, format!("{XML}{part}"))))
}

fn sheet(rows: &[Vec<String>]) -> String {
    let mut sheet = format!(
        r#"<worksheet xmlns="{SCHEMAS}/spreadsheetml/2006/main"><sheetViews><sheetView workbookViewId="0"><pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews><cols>"#
    );
    for column in 0..rows.iter().map(Vec::len).max().unwrap_or(0).max(1) {
        let longest = rows.iter().filter_map(|row| Some(row.get(column)?.chars().count())).max();
        let (number, width) = (column + 1, longest.unwrap_or(0).clamp(COLUMN_WIDTHS.0, COLUMN_WIDTHS.1) + 2);
        sheet += &format!(r#"<col min="{number}" max="{number}" width="{width}" customWidth="1"/>"#);
    }
    sheet += "</cols><sheetData>";
    for (number, row) in (1..).zip(rows) {
        sheet += &format!(r#"<row r="{number}">"#);
        for (column, cell) in row.iter().enumerate().filter(|(_, cell)| !cell.is_empty()) {
            let place = format!("{}{number}", column_name(column));
            sheet += &match is_number(cell) {
                true => format!(r#"<c r="{place}"><v>{cell}</v></c>"#),
                false => {
                    let text = escape(cell.strip_prefix(TEXT_MARK).unwrap_or(cell));
                    format!(r#"<c r="{place}" t="inlineStr"><is><t xml:space="preserve">{text}</t></is></c>"#)
                }
            };
        }
        sheet += "</row>";
    }
    sheet + "</sheetData></worksheet>"
}

/// A to Z, then AA.
fn column_name(index: usize) -> String {
    let before = (index / 26).checked_sub(1).map(column_name).unwrap_or_default();
    format!("{before}{}", char::from(b'A' + (index % 26) as u8))
}

/// XML cannot hold most control characters at all, and Excel reads `_x0041_` as a character's number.
fn escape(text: &str) -> String {
    let is_allowed = |c: &char| matches!(c, '\t' | '\n' | ' '..='\u{fffd}' | '\u{10000}'..);
    let text: String = text.chars().filter(is_allowed).collect();
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace("_x", "_x005F_x")
}

/// A zip with no compression. A kiosk's staff page needs it, and the `zip` crate would bring its deflater into the
/// game's first load.
fn zip(files: &[(&str, String)]) -> Vec<u8> {
    // Version 2.0 is needed, with no flags and no compression, at midnight on 1 January 1980.
    const FORMAT: [u8; 10] = [20, 0, 0, 0, 0, 0, 0, 0, 0x21, 0];
    let (short, long) = (|n: usize| (n as u16).to_le_bytes(), |n: usize| (n as u32).to_le_bytes());
    let (mut archive, mut index) = (Vec::new(), Vec::new());
    for (name, text) in files {
        let (name, bytes) = (name.as_bytes(), text.as_bytes());
        let checksum = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC).checksum(bytes).to_le_bytes();
        let size = long(bytes.len());
        let header = [&FORMAT[..], &checksum, &size, &size, &short(name.len()), &[0; 2]].concat();
        index.extend([&b"PK\x01\x02\x14\0"[..], &header, &[0; 10], &long(archive.len()), name].concat());
        archive.extend([&b"PK\x03\x04"[..], &header, name, bytes].concat());
    }
    let (count, start) = (short(files.len()), long(archive.len()));
    [&archive[..], &index, b"PK\x05\x06\0\0\0\0", &count, &count, &long(index.len()), &start, &[0; 2]]
        .concat()
}
