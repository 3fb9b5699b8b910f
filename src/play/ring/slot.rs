//! One place on the table.

use crate::widgets::Size;

const MARGIN: i32 = 6;

/// A rectangle of the screen, and which way its contents face.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Slot {
    pub(super) x: i32,
    pub(super) y: i32,
    pub(super) width: i32,
    pub(super) height: i32,
    /// Clockwise degrees: 0 faces the bottom edge, 90 the left.
    pub angle: i32,
    /// It faces the edge opposite its own.
    pub(super) reversed: bool,
}

impl Slot {
    pub(super) fn new(x: i32, y: i32, width: i32, height: i32, angle: i32) -> Self {
        Self { x, y, width, height, angle, reversed: false }
    }

    /// In pixels from the top left.
    pub fn centre(self) -> (i32, i32) {
        (self.x + self.width / 2, self.y + self.height / 2)
    }

    /// The custom properties that place and turn it.
    pub fn style(self) -> String {
        let (x, y) = self.centre();
        let (across, deep) = self.as_its_player_sees_it();
        let anchor = if self.reversed { "flex-start" } else { "flex-end" };
        format!(
            "--x:{x}px;--y:{y}px;--across:{across}px;--deep:{deep}px;--angle:{}deg;--anchor:{anchor}",
            self.angle
        )
    }

    fn as_its_player_sees_it(self) -> (i32, i32) {
        let (width, height) = (self.width - MARGIN, self.height - MARGIN);
        if self.angle % 180 == 0 { (width, height) } else { (height, width) }
    }

    /// Its proportions, as its player sees it: the class that lays out what is in it.
    pub fn build(self) -> &'static str {
        match self.as_its_player_sees_it() {
            (across, deep) if across > 4 * deep => "wide strip",
            (across, deep) if across > deep => "wide",
            _ => "deep",
        }
    }

    /// The same spot of a screen of this `size`, once the side on its left has come to the bottom.
    pub(super) fn turned(self, size: Size) -> Self {
        let y = size.width - self.x - self.width;
        Self::new(self.y, y, self.height, self.width, (self.angle + 270) % 360)
    }
}
