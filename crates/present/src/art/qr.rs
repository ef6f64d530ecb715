//! A QR code with its quiet zone.

use qrcodegen::{QrCode, QrCodeEcc};

use super::{draw, svg};

/// Longer links make codes too dense for a camera to read from a screen.
const MOST_BYTES: usize = 1200;

/// The code for a link, unless it is too long.
pub fn qr(link: &str) -> Option<String> {
    let bytes = Some(link.as_bytes()).filter(|bytes| bytes.len() <= MOST_BYTES)?;
    let code = QrCode::encode_binary(bytes, QrCodeEcc::Low).ok()?;
    let (size, side) = (code.size(), code.size() + 8);
    let mut art =
        format!(r##"<path d="M-4-4h{side}v{side}H-4z" fill="#fff"/><path shape-rendering="crispEdges" d=""##);
    for (x, y) in
        (0..size * size).map(|index| (index % size, index / size)).filter(|(x, y)| code.get_module(*x, *y))
    {
        draw!(art, "M{x} {y}h1v1h-1z");
    }
    Some(svg("qr", [-4, -4, side, side], &(art + r#""/>"#)))
}
