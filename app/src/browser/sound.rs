use std::cell::OnceCell;

use wasm_bindgen::JsValue;
use web_sys::AudioContext;

const NOTE_GAP: f64 = 0.09;
const NOTE_LENGTH: f64 = 0.22;
const VOLUME: f32 = 0.12;

thread_local! {
    static CONTEXT: OnceCell<Option<AudioContext>> = const { OnceCell::new() };
}

/// Plays soft notes one after another. Pitches are in hertz.
pub fn play(pitches: &[f32]) {
    CONTEXT.with(|context| {
        if let Some(context) = context.get_or_init(|| AudioContext::new().ok()) {
            drop(super::try_call(context, "resume", &[]));
            for (index, &pitch) in pitches.iter().enumerate() {
                _ = note(context, pitch, context.current_time() + index as f64 * NOTE_GAP);
            }
        }
    });
}

fn note(context: &AudioContext, pitch: f32, start: f64) -> Result<(), JsValue> {
    let (tone, volume) = (context.create_oscillator()?, context.create_gain()?);
    tone.frequency().set_value(pitch);
    volume
        .gain()
        .set_value_at_time(VOLUME, start)?
        .exponential_ramp_to_value_at_time(0.001, start + NOTE_LENGTH)?;
    tone.connect_with_audio_node(&volume)?.connect_with_audio_node(&context.destination())?;
    tone.start_with_when(start)?;
    tone.stop_with_when(start + NOTE_LENGTH)
}
