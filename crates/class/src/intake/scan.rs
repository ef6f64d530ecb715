//! Reading QR codes from a camera's frame or a photograph.

use rqrr::PreparedImage;

/// How a frame is prepared. No one way suits every light and lens, so successive frames take them in turn.
#[derive(Clone, Copy, Debug)]
pub struct Filter {
    /// The radius of the blur that removes a dim picture's noise.
    smoothing: usize,
    /// A pixel is dark if it is darker than the square of this radius around it. A small one undoes blur.
    surroundings: usize,
    /// How much that square counts, from 0 to 1, against a much wider one.
    sharpness: f32,
}

/// The filters, most often useful first.
pub const FILTERS: [Filter; 5] = [
    Filter { smoothing: 1, surroundings: 24, sharpness: 0.8 },
    Filter { smoothing: 1, surroundings: 8, sharpness: 0.8 },
    Filter { smoothing: 0, surroundings: 4, sharpness: 0.8 },
    Filter { smoothing: 2, surroundings: 14, sharpness: 0.8 },
    Filter { smoothing: 0, surroundings: 4, sharpness: 0.6 },
];

/// The text of every code that can be read in a picture, given as red, green, blue and alpha bytes.
pub fn scan(rgba: &[u8], width: usize, filter: Filter) -> Vec<String> {
    let grey: Vec<u32> = rgba
        .chunks_exact(4)
        .map(|pixel| u32::from(pixel[0]) + 2 * u32::from(pixel[1]) + u32::from(pixel[2]))
        .collect();
    let Some(height) = grey.len().checked_div(width).filter(|height| *height > 0) else { return Vec::new() };
    let sums = Sums::of(&grey, width, height);
    let is_dark = |x, y| {
        let (here, near) = (sums.mean(x, y, filter.smoothing), sums.mean(x, y, filter.surroundings));
        // Where all is alike, as inside a corner's square, only the wider view can tell dark from light.
        let wide = sums.mean(x, y, height / 6);
        let level = filter.sharpness * near + (1.0 - filter.sharpness) * wide;
        here < level * if near < wide { 1.0 } else { 0.97 }
    };
    let mut picture = PreparedImage::prepare_from_bitmap(width, height, is_dark);
    picture.detect_grids().iter().filter_map(|grid| Some(grid.decode().ok()?.1)).collect()
}

/// The sum of all that lies above and to the left of each point, from which any square's mean is four look-ups.
struct Sums {
    table: Vec<u32>,
    width: usize,
    height: usize,
}

impl Sums {
    fn of(grey: &[u32], width: usize, height: usize) -> Sums {
        let mut table = vec![0u32; (width + 1) * (height + 1)];
        for y in 0..height {
            let mut row = 0u32;
            for x in 0..width {
                row += grey[y * width + x];
                table[(y + 1) * (width + 1) + x + 1] = table[y * (width + 1) + x + 1].wrapping_add(row);
            }
        }
        Sums { table, width, height }
    }

    fn mean(&self, x: usize, y: usize, radius: usize) -> f32 {
        let (left, right) = (x.saturating_sub(radius), self.width.min(x + radius + 1));
        let (top, bottom) = (y.saturating_sub(radius), self.height.min(y + radius + 1));
        let at = |x: usize, y: usize| self.table[y * (self.width + 1) + x];
        let sum = at(right, bottom)
            .wrapping_add(at(left, top))
            .wrapping_sub(at(left, bottom))
            .wrapping_sub(at(right, top));
        sum as f32 / ((right - left) * (bottom - top)) as f32
    }
}
