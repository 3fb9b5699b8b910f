//! The privacy policy, whole and with no link: the app stores ask for it inside the app.

use yew::prelude::*;

use super::parts::show;
use crate::app::use_language;
use crate::widgets::{Button, Dialog};

/// A button, and the dialog that it opens.
#[component]
pub fn PrivacyButton() -> Html {
    use_language();
    let open = use_state(|| false);
    let parts = || {
        [
            (t!("privacy-kept"), t!("privacy-kept.text")),
            (t!("privacy-backups"), t!("privacy-backups.text")),
            (t!("privacy-speech"), t!("privacy-speech.text")),
            (t!("privacy-files"), t!("privacy-files.text")),
            (t!("privacy-permissions"), t!("privacy-permissions.text")),
            (t!("privacy-browser"), t!("privacy-browser.text")),
        ]
    };
    let part = |(heading, text)| html! { <section class="policy"><h3>{heading}</h3><p>{text}</p></section> };
    html! {
        <>
            <Button does="privacy" label={t!("privacy")} picture="key" onclick={show(&open, true)} />
            if *open {
                <Dialog name="privacy" host="private" title={t!("privacy")} onclose={show(&open, false)}>
                    <p>{t!("privacy.text")}</p>
                    {for parts().map(part)}
                </Dialog>
            }
        </>
    }
}
