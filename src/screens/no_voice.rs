//! Tells a parent that the narrator cannot speak on this device, and how to mend that.

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::app::use_app;
use crate::platform;
use crate::widgets::icon;

/// What [`NoVoiceNote`] takes.
#[derive(PartialEq, Properties)]
pub struct Props {
    /// Among other things, it keeps its advice until it is tapped.
    #[prop_or_default]
    pub folded: bool,
}

/// Nothing, unless the narrator is on and the device has no voice for the language.
#[component]
pub fn NoVoiceNote(props: &Props) -> Html {
    let (app, is_folded) = (use_app(), use_state_eq(|| props.folded));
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
    if spoken.is_none() || *voiceless != spoken {
        return Html::default();
    }
    let lack = html! { <strong>{t!("settings-narrator.no-voice")}</strong> };
    let advice = (!*is_folded).then(|| format!(" {}", t!("get-a-voice")));
    let note = html! { <>{icon("speech")}<span>{lack}{advice}</span></> };
    html! {
        if props.folded {
            <button type="button" class="no-voice" data-do="no-voice" aria-expanded={(!*is_folded).to_string()}
                onclick={move |_| is_folded.set(!*is_folded)}>{note}{icon("next")}</button>
        } else {
            <p class="no-voice">{note}</p>
        }
    }
}
