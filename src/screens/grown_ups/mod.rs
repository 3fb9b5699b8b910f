//! The grown-ups' corner: the family's profiles, the backup, and the bin.

mod bin;

mod gate;
mod profile;

use yew::prelude::*;
use zoo_wire::Hue;
use zoo_wire::family::{Profile, Traits};

use self::bin::Bin;
pub use self::gate::Gate;
use self::profile::{Editing, ProfileDialog};
use super::install::StorageNote;
use super::no_voice::NoVoiceNote;
use super::parts::{badge, show};
use super::transfer::{back_up, open_file};
use crate::app::use_app;
use crate::names;
use crate::widgets::{Button, Page, Sky, art, icon, portrait};

/// The screen behind the [`Gate`].
#[component]
pub fn GrownUpsPage() -> Html {
    let app = use_app();
    let editing = use_state(|| None::<Editing>);
    // A backup can bring deleted games.
    let restores = use_state(|| 0);
    let card = |profile: &Profile| {
        let Profile { id, traits, progress, .. } = profile;
        let stars: u32 = progress.stars.values().map(|&stars| u32::from(stars)).sum();
        let stickers = progress.animals.len() + progress.missions.len();
        let onclick =
            show(&editing, Some(Editing { id: Some(id.clone()), traits: traits.clone() }));
        html! {
            <button type="button" class={classes!("profile-card", traits.hue.word())}
                data-do={format!("profile-{}", traits.picture)} {onclick}>
                {portrait(traits.picture, traits.hue)}
                <span class="profile-words">
                    <strong>{names::person(&traits.name, traits.picture)}</strong>{" "}
                    <span class="note">{t!("age" - traits.age)}</span>{" "}
                    <span class="note">{t!("profile-earned", stars = stars, stickers = stickers)}</span>
                </span>
                {icon("edit")}
            </button>
        }
    };
    let fans = |hue: &Hue| app.family.profiles.iter().filter(|it| it.traits.hue == *hue).count();
    let hue = Hue::ALL.into_iter().min_by_key(fans).unwrap_or(Hue::Orange);
    let newcomer = app.family.free_pictures().next();
    let newcomer =
        newcomer.map(|it| Editing { id: None, traits: Traits { hue, ..Traits::new(it) } });
    let restored = show(&restores, *restores + 1);
    html! {
        <Page name="grown-ups" host="grown-ups" sky={Sky::Indoors} title={t!("grown-ups")}>
            <div class="corner">
                <section class="card stack corner-family">
                    <h2>{art("heart", "")}{t!("profiles")}</h2>
                    <p class="note">{t!("profiles.note")}</p>
                    <div class="profile-cards">
                        {for app.family.profiles.iter().map(card)}
                        if newcomer.is_some() {
                            <button type="button" class="profile-card empty" data-do="add-profile" onclick={show(&editing, newcomer)}>
                                {badge("plus")}<strong>{t!("profile-add")}</strong>
                            </button>
                        }
                    </div>
                </section>
                <section class="card stack">
                    <h2>{art("backpack", "")}{t!("backup")}</h2>
                    <p class="note">{t!("backup.note")}</p>
                    <Button does="back-up" label={t!("backup-save")} icon="export" class="primary"
                        onclick={app.on(|app, ()| back_up(app, false))} />
                    <Button does="restore" label={t!("backup-restore")} icon="import"
                        onclick={app.on(move |app, ()| open_file(app, restored.clone()))} />
                    <StorageNote has_backup=true />
                </section>
                <Bin version={*restores} />
                <NoVoiceNote />
            </div>
            if let Some(opening) = &*editing { <ProfileDialog opening={opening.clone()} onclose={show(&editing, None)} /> }
        </Page>
    }
}
