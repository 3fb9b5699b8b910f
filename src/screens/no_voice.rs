//! Tells a parent that the narrator cannot speak on this device, and how to mend that.

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::app::use_app;
use crate::platform;
use crate::widgets::icon;

/// Nothing, unless the narrator is on and the device has no voice for the language.
#[component]
pub fn NoVoiceNote() -> Html {
    let app = use_app();
    let voiceless = use_state_eq(|| None);
    let spoken = (app.settings.speech && !app.settings.muted).then(|| app.language.clone());
    let setter = voiceless.setter();
    // Asking starts the system's speech engine, which a family with no narrator has no use for.
    use_effect_with(spoken.clone(), move |language| {
        let Some(language) = language.clone() else { return };
        spawn_local(async move {
            setter.set((!platform::voice::exists(&language).await).then_some(language));
        });
    });
    html! {
        if spoken.is_some() && *voiceless == spoken {
            <p class="no-voice">
                {icon("speech")}
                <span><strong>{t!("settings-narrator.no-voice")}</strong>{" "}{t!("get-a-voice")}</span>
            </p>
        }
    }
}
