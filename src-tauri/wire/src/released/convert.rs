//! From the shapes of [`any`] game to the released ones, which a later game does not fit.

use super::{Beat, Hint, Mismatch, Opened, Player, Reel, Sitting, Stage, Still, View};
use crate::any;

fn beats(beats: Vec<any::Beat>) -> Result<Vec<Beat>, Mismatch> {
    beats.into_iter().map(TryInto::try_into).collect()
}

impl TryFrom<any::Beat> for Beat {
    type Error = Mismatch;

    fn try_from(beat: any::Beat) -> Result<Self, Mismatch> {
        Ok(Self { event: beat.event.try_into()?, scene: beat.scene.try_into()? })
    }
}

impl TryFrom<any::Sitting> for Sitting {
    type Error = Mismatch;

    fn try_from(any::Sitting { id, players, stage, .. }: any::Sitting) -> Result<Self, Mismatch> {
        let stage = Stage::try_from(stage)?;
        Ok(Self { id, title: stage.title(), players: Player::all_of(&players), stage })
    }
}

impl TryFrom<any::Opened> for Opened {
    type Error = Mismatch;

    fn try_from(opened: any::Opened) -> Result<Self, Mismatch> {
        let any::Opened { sitting, view, offer_reminder, notices, .. } = opened;
        Ok(Self { sitting: sitting.try_into()?, view: view.try_into()?, offer_reminder, notices })
    }
}

impl TryFrom<any::View> for View {
    type Error = Mismatch;

    fn try_from(view: any::View) -> Result<Self, Mismatch> {
        Ok(Self {
            revision: view.revision,
            seating: view.seating,
            scene: view.scene.try_into()?,
            choices: view.choices.try_into()?,
            briefing: view.briefing,
            hand_over: view.hand_over,
            may_watch: view.may_watch,
            others_look_away: view.others_look_away,
            bot_to_play: view.bot_to_play,
            may_undo: view.may_undo,
            hint: view.hint.map(|hint| Hint::from_word(hint.word()).ok_or(Mismatch)).transpose()?,
            ending: view.ending,
        })
    }
}

impl TryFrom<any::Reel> for Reel {
    type Error = Mismatch;

    fn try_from(reel: any::Reel) -> Result<Self, Mismatch> {
        Ok(Self { opening: reel.opening.try_into()?, beats: beats(reel.beats)? })
    }
}

impl TryFrom<any::Still> for Still {
    type Error = Mismatch;

    fn try_from(still: any::Still) -> Result<Self, Mismatch> {
        let (scene, cards) = (still.scene.try_into()?, still.revealed.cards);
        Ok(Self { beats: beats(still.beats)?, scene, cards })
    }
}
