//! What shows while a transfer takes long, and after one that needs reading.

use yew::prelude::*;
use zoo_wire::Headway;

use super::run::{back_up, stop_following};
use crate::app::{Transfer, use_app};
use crate::widgets::{Button, Dialog};

/// Nothing, most of the time.
#[component]
pub fn TransferDialog() -> Html {
    let app = use_app();
    let onclose = app.on(|app, ()| stop_following(app));
    let ok = || html! { <Button does="ok" label={t!("ok")} icon="check" class="primary" onclick={&onclose} /> };
    match &app.transfer {
        None => html! {},
        Some(Transfer::Working(headway)) => html! {
            <Dialog key="working" name="working" host="post" title={t!("working")} {onclose}>
                {progress(headway.unwrap_or_default())}
            </Dialog>
        },
        Some(Transfer::Report(lines)) => html! {
            <Dialog key="report" name="report" host="post" title={t!("notices-title")} says={lines.join("\n")} onclose={&onclose} footer={ok()}>
                {for lines.iter().map(|words| html! { <p role="alert">{words}</p> })}
            </Dialog>
        },
        Some(Transfer::Incomplete(why)) => {
            let again = |anyway| {
                app.on(move |app, ()| {
                    stop_following(app);
                    back_up(app, anyway);
                })
            };
            let footer = html! {
                <>
                    <Button does="back-up-anyway" label={t!("backup-incomplete.anyway")} onclick={again(true)} />
                    <Button does="retry" label={t!("try-again")} icon="replay" class="primary" onclick={again(false)} />
                </>
            };
            html! {
                <Dialog key="incomplete" name="incomplete" host="trouble" title={t!("backup-incomplete")} says={why.clone()} {onclose} {footer}>
                    <p role="alert">{why}</p>
                </Dialog>
            }
        }
    }
}

fn progress(Headway { done, total }: Headway) -> Html {
    let percent = (u64::from(done) * 100).checked_div(total.into()).unwrap_or(0).min(100);
    let words = if total > 0 {
        t!("working.games", done = done, total = total)
    } else {
        t!("working.wait")
    };
    html! {
        <div class="headway">
            <span class="headway-bar"><span style={format!("width:{percent}%")} /></span>
            <p>{words}</p>
        </div>
    }
}
