//! What a listener relies on in the sounds.

use patolli_present::sound::{SAMPLE_RATE, Sound, render};

const ALL: [Sound; 12] = {
    use Sound::*;
    [Shake, Bean(100), Hop, Land, Knock, Bead, Pot, Again, Home, Miss, Round, Win]
};

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |most, sample| sample.abs().max(most))
}

#[test]
fn every_sound_is_heard_never_clips_dies_away_and_varies() {
    for sound in ALL {
        let samples = render(&[(0, sound)], 1);
        assert!((0.08..0.95).contains(&peak(&samples)), "{sound:?}: {}", peak(&samples));
        assert!(peak(&samples[samples.len() - 24..]) < 0.005, "{sound:?}");
        assert_ne!(samples, render(&[(0, sound)], 2), "{sound:?}");
    }
}

#[test]
fn a_sound_begins_at_its_time() {
    let samples = render(&[(250, Sound::Knock)], 1);
    let (before, after) = samples.split_at(SAMPLE_RATE as usize / 4);
    assert!(peak(before) == 0.0 && peak(&after[..48]) > 0.3);
}
