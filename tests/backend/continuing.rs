//! Continue leads to the latest unfinished game, whenever there is one.

use zoo_wire::GameId;
use zoo_wire::calls::{DeleteGame, EmptyBin, RestoreGame};

use crate::rig::Rig;

fn assert_leads_to(rig: &Rig, id: Option<&GameId>) {
    for rig in [&rig.restarted(), rig] {
        assert_eq!(rig.welcome().resume.map(|card| card.id).as_ref(), id);
    }
}

fn later(rig: &Rig) -> &Rig {
    rig.device().now += 60;
    rig
}

#[test]
fn it_outlasts_another_game_that_is_finished_looked_at_or_deleted() {
    let rig = Rig::new();
    let (older, latest) = (rig.begun_game(), later(&rig).begun_game());
    let finished = later(&rig).finished_game();
    assert_leads_to(&rig, Some(&latest));
    rig.open(&older);
    rig.open(&finished);
    assert_leads_to(&rig, Some(&older));
    rig.call(DeleteGame { id: older }).unwrap();
    assert_leads_to(&rig, Some(&latest));
    rig.call(DeleteGame { id: latest.clone() }).unwrap();
    assert_leads_to(&rig, None);
    rig.call(RestoreGame { id: latest.clone() }).unwrap();
    assert_leads_to(&rig, Some(&latest));
}

#[test]
fn it_leads_to_a_game_that_has_come_in_only_if_that_is_the_latest() {
    let (here, there) = (Rig::new(), Rig::new());
    let older = there.begun_game();
    let ours = later(&here).begun_game();
    let newer = later(later(&there)).begun_game();
    here.import(there.export(Some(&older))).unwrap();
    assert_leads_to(&here, Some(&ours));
    here.import(there.export(Some(&newer))).unwrap();
    assert_leads_to(&here, Some(&newer));
}

#[test]
fn an_emptied_bin_is_gone_for_good_and_takes_nothing_else_along() {
    let rig = Rig::new();
    let (kept, deleted) = (rig.begun_game(), [rig.finished_game(), rig.begun_game()]);
    let profiles = rig.family().profiles;
    deleted.iter().for_each(|id| rig.call(DeleteGame { id: id.clone() }).unwrap());
    assert_eq!(rig.call(EmptyBin {}), Ok(2));
    assert_eq!(rig.files().keys().filter(|name| name.starts_with("games/")).count(), 2);
    assert_leads_to(&rig, Some(&kept));
    let rig = rig.restarted();
    assert_eq!(
        (rig.shelf().deleted, rig.shelf().notices, rig.family().profiles),
        (0, vec![], profiles)
    );
}
