//! A mean with its 95% confidence interval.

use std::fmt;

/// Displays in points, or hundredths: `52.3 ± 1.4`.
pub struct Estimate {
    mean: f64,
    /// `None` for a single sample.
    margin: Option<f64>,
}

const Z_95: f64 = 1.96;

impl Estimate {
    /// From independent samples.
    pub fn of(samples: &[f64]) -> Estimate {
        let count = samples.len() as f64;
        let mean = samples.iter().sum::<f64>() / count;
        Estimate::new(count, mean, samples.iter().map(|sample| (sample - mean).powi(2)).sum())
    }

    /// From samples between 0 and 1. Even when they all agree, what never happened in `n` tries may
    /// happen up to three times in `n`, so the margin is never less.
    pub fn of_shares(samples: &[f64]) -> Estimate {
        Estimate::of(samples).for_shares(samples.len() as f64)
    }

    /// As [`Estimate::of_shares`], for samples that are all 0 or 1.
    pub fn of_count(hits: u32, tries: u32) -> Estimate {
        let (count, mean) = (f64::from(tries), f64::from(hits) / f64::from(tries));
        Estimate::new(count, mean, count * mean * (1.0 - mean)).for_shares(count)
    }

    fn new(count: f64, mean: f64, squares: f64) -> Estimate {
        Estimate { mean, margin: (count > 1.0).then(|| Z_95 * (squares / (count - 1.0) / count).sqrt()) }
    }

    fn for_shares(self, count: f64) -> Estimate {
        Estimate { margin: self.margin.map(|margin| margin.max(3.0 / count).min(1.0)), ..self }
    }
}

impl fmt::Display for Estimate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let places = f.precision().unwrap_or(1);
        write!(f, "{:.places$}", 100.0 * self.mean)?;
        self.margin.map_or(Ok(()), |margin| write!(f, " ± {:.places$}", 100.0 * margin))
    }
}

#[cfg(test)]
mod tests {
    use super::Estimate;

    #[test]
    fn a_fair_coin_has_the_textbook_interval() {
        assert_eq!(Estimate::of_shares(&[0.0, 1.0].repeat(200)).to_string(), "50.0 ± 4.9");
        assert_eq!(Estimate::of_count(200, 400).to_string(), "50.0 ± 4.9");
    }

    #[test]
    fn a_clean_sweep_still_has_a_margin() {
        assert_eq!(Estimate::of_shares(&[1.0; 100]).to_string(), "100.0 ± 3.0");
    }

    #[test]
    fn one_sample_claims_no_interval() {
        assert_eq!(format!("{:.2}", Estimate::of(&[0.25])), "25.00");
    }
}
