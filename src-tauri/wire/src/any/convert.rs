//! Between these shapes and [`typed`], for any game.

use super::{Beat, Opened, Reel, Reply, Revealed, Sitting, Still, View};
use crate::typed::{self, GameTypes};
use crate::{Ending, Keys, Mismatch};

fn widen<T: Into<R>, R>(items: Vec<T>) -> Vec<R> {
    items.into_iter().map(Into::into).collect()
}

fn beats<G: GameTypes>(beats: Vec<Beat>) -> Result<Vec<typed::Beat<G>>, Mismatch> {
    let typed = |Beat { event, scene }| {
        Ok(typed::Beat { event: event.try_into()?, scene: scene.try_into()? })
    };
    beats.into_iter().map(typed).collect()
}

impl<G: GameTypes> From<typed::Beat<G>> for Beat {
    fn from(beat: typed::Beat<G>) -> Self {
        Self { event: beat.event.into(), scene: beat.scene.into() }
    }
}

impl<G: GameTypes> From<typed::Sitting<G>> for Sitting {
    fn from(typed::Sitting { id, players, quest, stage }: typed::Sitting<G>) -> Self {
        Self { id, players, quest, stage: stage.into() }
    }
}

impl<G: GameTypes> TryFrom<Opened> for typed::Opened<G> {
    type Error = Mismatch;

    fn try_from(opened: Opened) -> Result<Self, Mismatch> {
        let Opened { sitting, view, offer_reminder, details, notices } = opened;
        let Sitting { id, players, quest, stage } = sitting;
        let sitting = typed::Sitting { id, players, quest, stage: stage.try_into()? };
        Ok(Self { sitting, view: view.try_into()?, offer_reminder, details, notices })
    }
}

impl<G: GameTypes> TryFrom<Reply> for typed::Reply<G> {
    type Error = Mismatch;

    fn try_from(reply: Reply) -> Result<Self, Mismatch> {
        let (view, notices) = (reply.view.try_into()?, reply.notices);
        Ok(Self { beats: beats(reply.beats)?, view, notices })
    }
}

impl<G: GameTypes> From<typed::View<G>> for View {
    fn from(view: typed::View<G>) -> Self {
        let mut desk = None;
        view.desk.put(&mut desk);
        Self {
            revision: view.revision,
            seating: view.seating,
            scene: view.scene.into(),
            choices: view.choices.into(),
            briefing: view.briefing,
            hand_over: view.hand_over,
            may_watch: view.may_watch,
            others_look_away: view.others_look_away,
            bot_to_play: view.bot_to_play,
            may_undo: view.may_undo,
            hint: view.hint,
            ending: view.ending.map(Into::into),
            onward: view.onward,
            desk,
        }
    }
}

impl<G: GameTypes> TryFrom<View> for typed::View<G> {
    type Error = Mismatch;

    fn try_from(view: View) -> Result<Self, Mismatch> {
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
            hint: view.hint,
            ending: view.ending.map(TryInto::try_into).transpose()?,
            onward: view.onward,
            desk: Keys::read(&view.desk)?,
        })
    }
}

impl<G: GameTypes> From<typed::Ending<G>> for Ending {
    fn from(ending: typed::Ending<G>) -> Self {
        let typed::Ending { winners, praise, code, stars, steps, outcome } = ending;
        let mut ending = Self { winners, praise, code, stars, steps, ..Self::default() };
        outcome.put(&mut ending);
        ending
    }
}

impl<G: GameTypes> TryFrom<Ending> for typed::Ending<G> {
    type Error = Mismatch;

    fn try_from(ending: Ending) -> Result<Self, Mismatch> {
        let outcome = Keys::read(&ending)?;
        let Ending { winners, praise, code, stars, steps, .. } = ending;
        Ok(Self { winners, praise, code, stars, steps, outcome })
    }
}

impl<G: GameTypes> From<typed::Recap<G>> for Reel {
    fn from(recap: typed::Recap<G>) -> Self {
        Self { opening: recap.opening.into(), beats: widen(recap.beats) }
    }
}

impl<G: GameTypes> TryFrom<Reel> for typed::Recap<G> {
    type Error = Mismatch;

    fn try_from(reel: Reel) -> Result<Self, Mismatch> {
        Ok(Self { opening: reel.opening.try_into()?, beats: beats(reel.beats)? })
    }
}

impl<G: GameTypes> From<typed::ReplayedAction<G>> for Still {
    fn from(action: typed::ReplayedAction<G>) -> Self {
        let mut revealed = Revealed::default();
        action.revealed.put(&mut revealed);
        Self { beats: widen(action.beats), scene: action.scene.into(), revealed }
    }
}

impl<G: GameTypes> TryFrom<Still> for typed::ReplayedAction<G> {
    type Error = Mismatch;

    fn try_from(still: Still) -> Result<Self, Mismatch> {
        let revealed = Keys::read(&still.revealed)?;
        Ok(Self { beats: beats(still.beats)?, scene: still.scene.try_into()?, revealed })
    }
}
