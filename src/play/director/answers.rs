//! Taking in what the backend answers.

use zoo_wire::any::Act;
use zoo_wire::typed::{Player, Recap, ReplayedAction, Reply};
use zoo_wire::{Fault, TableDetails};

use super::state::{Director, Pending, Phase, Surroundings, Wish};
use crate::platform::Sound;
use crate::play::effect::{Approach, Call, Effect};
use crate::play::input::Sheet;
use crate::play::script::{Moment, Script};
use crate::play::show::Playback;

impl<G: Script> Director<G> {
    pub(super) fn take_reply(&mut self, reply: Result<Reply<G>, Fault>, around: &Surroundings) {
        let Some(Pending { call: Call::Act(act), was_kept }) = self.pending.take() else { return };
        if act == Act::PlayBot {
            self.stop_fetching();
        }
        match reply {
            Ok(reply) => self.accept(act, reply, around),
            Err(Fault::Refused(_)) if was_kept && act != Act::PlayBot => {}
            Err(fault) => {
                self.tell_game(Moment::Refused);
                // Only one act is ever under way, so a stale one has lost touch with the table.
                let is_stale = fault == Fault::Stale;
                self.effects.push(if is_stale { Effect::Reload } else { Effect::Complain(fault) });
                // Going on would only ask the computer player again, without end.
                if act == Act::PlayBot {
                    return;
                }
            }
        }
        if matches!(self.phase, Phase::Playing) && self.is_overtaken() {
            self.end_wait(around);
        } else {
            self.advance(around);
        }
    }

    fn accept(
        &mut self,
        act: Act,
        Reply { beats, view, notices }: Reply<G>,
        around: &Surroundings,
    ) {
        self.effects.push(Effect::TakeNotice(notices));
        if act == Act::Undo {
            self.effects.push(Effect::Sound(Sound::UNDO));
        }
        match G::acknowledges(&self.show, act) {
            Some(remark) => self.acknowledge(remark),
            None if act == Act::Undo => self.effects.push(Effect::Announce(t!("undone"))),
            None => {}
        }
        let show = &mut self.show;
        if let Act::ChooseMission { seat, mission } = act {
            Player::claim_mission(&mut show.players, seat.index(), mission);
        }
        // A correction can end the game, which leaves nothing to correct.
        if view.ending.is_some() && matches!(show.sheet, Some(Sheet::Own(_))) {
            show.sheet = None;
        }
        if !beats.is_empty() {
            show.details.undoer = Some(G::seat(&show.view.scene));
        }
        show.view = view;
        show.queue.extend(beats);
        if show.queue.is_empty() && show.playback.is_none() {
            show.scene = show.view.scene.clone();
        }
        self.prompted.clear();
        self.tell_game(Moment::Accepted(act));
        if act == Act::Undo && self.show.view.may_undo {
            self.wish(Wish::Anytime(Call::Details), around);
        }
    }

    pub(super) fn take_details(
        &mut self,
        details: Result<TableDetails, Fault>,
        around: &Surroundings,
    ) {
        self.pending = None;
        let show = &mut self.show;
        match details {
            Ok(TableDetails { sides, board_side, undoer, .. }) => {
                show.players.iter_mut().zip(sides).for_each(|(player, side)| player.side = side);
                (show.details.board_side, show.details.undoer) = (board_side, undoer);
            }
            Err(fault) => self.effects.push(Effect::Complain(fault)),
        }
        self.advance(around);
    }

    pub(super) fn take_recap(&mut self, recap: Result<Recap<G>, Fault>, around: &Surroundings) {
        let Some(Pending { call, was_kept }) = self.pending.take() else { return };
        let is_missed = call == Call::MissedTurns;
        let show = &mut self.show;
        match recap {
            Ok(Recap { opening, beats }) => {
                show.playback = Some(if is_missed { Playback::Missed } else { Playback::Reminder });
                (show.scene, show.queue) = (opening, beats.into());
                self.prompted.clear();
            }
            Err(Fault::Refused(_)) if was_kept => {}
            Err(fault) => self.effects.push(Effect::Complain(fault)),
        }
        show.sheet = None;
        self.effects.push(Effect::Focus);
        self.advance(around);
    }

    pub(super) fn take_step(
        &mut self,
        wanted: u32,
        approach: Approach,
        action: Result<ReplayedAction<G>, Fault>,
        around: &Surroundings,
    ) {
        if approach == Approach::Running {
            self.stop_fetching();
        } else {
            self.effects.push(Effect::Focus);
        }
        match (action, &mut self.show.playback) {
            (Ok(action), Some(Playback::Replay { step, .. })) => {
                (*step, self.show.revealed) = (wanted, action.revealed);
                if approach == Approach::Jump {
                    self.cut_to(action.scene);
                } else {
                    self.show.queue.extend(action.beats);
                }
            }
            // The replay was left while the backend was answering.
            (Ok(_), _) => {}
            (Err(fault), _) => {
                self.effects.push(Effect::Complain(fault));
                self.run_replay(false);
            }
        }
        self.advance(around);
    }

    fn stop_fetching(&mut self) {
        if matches!(self.phase, Phase::Fetching) {
            self.phase = Phase::Idle;
        }
    }
}
