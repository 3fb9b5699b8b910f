//! The frame of every menu screen.

use web_sys::HtmlElement;
use yew::prelude::*;

use super::picture::host;
use super::{Button, More, Sky, scenery};
use crate::app::use_app;

/// What [`Page`] takes.
#[derive(PartialEq, Properties)]
pub struct Props {
    /// Which screen this is, in no language: it becomes `data-screen`.
    pub name: &'static str,
    pub title: AttrValue,
    #[prop_or_default]
    pub sky: Sky,
    /// Who acts out what it is for.
    #[prop_or_default]
    pub host: Option<&'static str>,
    /// Round buttons beside the title.
    #[prop_or_default]
    pub tools: Html,
    /// Buttons that stay in sight while the rest scrolls.
    #[prop_or_default]
    pub footer: Option<Html>,
    pub children: Html,
}

/// For a screen's heading, where a screen reader should begin.
#[hook]
pub fn use_first_focus() -> NodeRef {
    let heading = use_node_ref();
    use_effect_with(heading.clone(), |heading| {
        if let Some(heading) = heading.cast::<HtmlElement>() {
            let _ = heading.focus();
        }
    });
    heading
}

/// A screen with a title, a way home and a scrolling body.
#[component]
pub fn Page(props: &Props) -> Html {
    let app = use_app();
    let heading = use_first_focus();
    use_effect_with(props.title.clone(), {
        let app = app.clone();
        move |title| app.say(title)
    });
    html! {
        <main class={classes!("screen", "page", props.sky.class())} data-screen={props.name}>
            {scenery(props.sky)}
            <div class="page-head">
                <Button does="home" label={t!("home")} icon="home" round=true onclick={app.on(|app, ()| app.go_home())} />
                <h1 ref={heading} tabindex="-1">{&props.title}</h1>
                {props.host.map(host)}
                {props.tools.clone()}
            </div>
            <div class="page-body" tabindex="0" role="group" aria-label={&props.title}>
                <div class="page-content">{props.children.clone()}</div>
                <More />
            </div>
            if let Some(footer) = &props.footer { <div class="page-foot">{footer.clone()}</div> }
        </main>
    }
}
